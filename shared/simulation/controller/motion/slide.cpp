#include "shared/simulation/controller/motion/slide.hpp"

#include <algorithm>

#include "shared/simulation/controller/motion/walk.hpp"

namespace foothold {

void slide_aside(Character& character, Length distance) {
  CharacterState& state = character.state;
  if (!state.grounded) {
    Ghost ghost = character.ghost();
    ghost.go_across(sign(distance), abs(distance));
    character.move_to(ghost.feet);
    return;
  }

  character.giving_way = true;
  const Walk walked = walk(character, ground_at_start(character), distance);
  if (walked.ground.supports()) {
    state.support = walked.ground.piece->id;
    return;
  }
  finish_walk(character, {walked.end, walked.ground}, state.velocity.x);
  if (state.dash_ticks == 0) state.mode = Mode::fall;
}

void slide(Character& character, Position offset) {
  CharacterState& state = character.state;
  if (state.grounded && offset.y <= Length{}) {
    slide_aside(character, offset.x);
    if (state.grounded) return;
    offset.x = {};
  }

  Ghost ghost = character.ghost();
  for (int parts = parts_of(offset); parts > 0; --parts) {
    const Position part{offset.x / parts, offset.y / parts};
    offset = offset - part;
    if (part.y > Length{}) ghost.feet.y += room_overhead(character.around, ghost.body(), part.y);
    if (part.x != Length{}) ghost.go_across(sign(part.x), abs(part.x));
    if (part.y < Length{}) ghost.go_down(-part.y);
    character.move_to(ghost.feet);
  }
  if (state.grounded) find_ground_or_fall(character, {}, character.tuning.coyote_ticks);
}

void find_ground_or_fall(Character& character, Length reach, std::uint8_t coyote_ticks) {
  Ghost ghost = character.ghost();
  const Ground ground = ghost.settle(reach);
  character.state.position = ghost.feet;
  if (ground.supports()) {
    character.state.support = ground.piece->id;
    return;
  }
  character.let_go();
  character.state.mode = Mode::fall;
  character.state.coyote_ticks = coyote_ticks;
}

}  // namespace foothold
