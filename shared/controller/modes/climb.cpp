// On a ladder.
#include "shared/controller/modes/modes.hpp"
#include "shared/controller/sensing/one_way.hpp"

namespace foothold {
namespace {

/// The ladder that goes on down from the platform that the character stands on.
PieceId ladder_below(Character& character) {
  const Box body = character.body();
  const PieceId ladder =
      ladder_in(character.around, {{body.min.x, body.min.y - kUnit * 2}, {body.max.x, body.min.y}});
  if (ladder == PieceId::none) return ladder;

  const Mode mode = character.state.mode;
  character.state.mode = Mode::climb;  // To see the ground as a climber would.
  const bool open = !find_ground(character.around, body, {}).supports();
  character.state.mode = mode;
  return open ? ladder : PieceId::none;
}

bool claims(Character& character) {
  CharacterState& state = character.state;
  const bool climbing = state.mode == Mode::climb && !state.grounded;
  if (!climbing && (character.vertical() == 0 || character.took_off || has(state, kLeavingLadder)))
    return false;

  const bool from_above = state.grounded && character.vertical() < 0;
  const PieceId ladder = from_above ? ladder_below(character) : ladder_in(character.around, character.body());
  if (ladder == PieceId::none) {
    if (climbing) state.mode = Mode::fall;
    return false;
  }
  character.hold_on(ladder);
  state.mode = Mode::climb;
  return true;
}

/// Gets off the ladder, if there is ground at most `reach` under `ghost`.
bool step_off(Character& character, Ghost ghost, Length reach) {
  character.state.mode = Mode::fall;  // Ladder tops and platforms hold again.
  const Ground ground = ghost.settle(reach);
  if (!ground.supports()) {
    character.state.mode = Mode::climb;
    return false;
  }
  character.move_to(ghost.feet);
  character.land(ground);
  return true;
}

/// A climber stays on a slanted ladder that it would only fall back onto and catch again.
void go_aside(const Character& character, Ghost& ghost, Length distance) {
  const Position start = ghost.feet;
  ghost.go_across(sign(distance), abs(distance));
  if (character.vertical() == 0 || ladder_in(character.around, ghost.body()) != PieceId::none) return;
  const Box fall = ghost.body().swept({{}, -character.tuning.height / 2});
  if (ladder_in(character.around, fall) != PieceId::none) ghost.feet = start;
}

Mode move(Character& character) {
  CharacterState& state = character.state;
  const Velocity velocity{tilted(character.tuning.ladder_speed, character.input.x),
                          tilted(character.tuning.ladder_speed, character.input.y)};
  const Position move = in_one_tick(velocity);

  Ghost ghost = character.ghost();
  if (move.y > Length{}) {
    const Length risen = ghost.go_up(move.y).distance;
    if (ladder_in(character.around, ghost.body()) == PieceId::none) {
      if (step_off(character, ghost, risen)) return plain_mode(character);
      ghost.feet = state.position;  // A rope has no top to stand on.
    }
  } else if (move.y < Length{} && ghost.go_down(-move.y).supports()) {
    state.velocity.y = velocity.y;
    if (step_off(character, ghost, {})) return plain_mode(character);
  }
  if (move.x != Length{}) go_aside(character, ghost, move.x);

  const Position moved = ghost.feet - state.position;
  state.velocity = {moved.x == move.x ? velocity.x : Speed{}, moved.y == move.y ? velocity.y : Speed{}};
  character.move_to(ghost.feet);
  return Mode::climb;
}

}  // namespace

const ModeRules kClimb{claims, move};

}  // namespace foothold
