#include "shared/simulation/controller/motion/give_way.hpp"

#include <algorithm>

#include "shared/simulation/controller/motion/walk.hpp"

namespace foothold {
namespace {

void shove_aside(Character& character, Length distance) {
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

/// As a solid that comes down does, it pushes through one-way platforms.
void press_down(Character& character, Length distance) {
  CharacterState& state = character.state;
  const Length free = sweep_down(character.around, character.body(), distance).distance;
  if (free == Length{}) return;
  character.move_to(state.position - Position{{}, free});
  character.take_off(std::min(state.velocity.y, Speed{}));
}

}  // namespace

void give_way(Character& character) {
  const Company& company = *character.around.company;
  for (const int side : {-1, 1}) {
    const Length beyond = company.room_across(character.body(), side, {});
    if (beyond < Length{}) shove_aside(character, beyond * side);
  }
  const Length above = company.room_above(character.body(), {});
  if (above < Length{}) press_down(character, -above);
}

}  // namespace foothold
