// On a ladder.
#include "shared/controller/modes/modes.hpp"
#include "shared/controller/sensing/one_way.hpp"
#include "shared/controller/sensing/sweep.hpp"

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
  if (!climbing && (character.vertical() == 0 || has(state, kLeavingLadder))) return false;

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

/// Past the ladder's end it stands on the top, or stays where it was if there is none.
Mode climb_out(Character& character, Position feet, Length risen) {
  character.state.mode = Mode::fall;  // The top holds again.
  const Ground top = find_ground(character.around, character.tuning.body_at(feet), risen);
  if (!top.supports()) return Mode::climb;
  character.move_to({feet.x, feet.y - top.distance});
  character.land(top);
  return plain_mode(character);
}

Mode move(Character& character) {
  CharacterState& state = character.state;
  const Surroundings& around = character.around;
  const Velocity velocity{tilted(character.tuning.ladder_speed, character.input.x),
                          tilted(character.tuning.ladder_speed, character.input.y)};
  const Position move = in_one_tick(velocity);

  Position feet = state.position;
  if (move.y > Length{}) {
    const Hit ceiling = sweep_up(around, character.body(), move.y);
    feet.y += ceiling.distance;
    if (ladder_in(around, character.tuning.body_at(feet)) == PieceId::none)
      return climb_out(character, feet, ceiling.distance);
    if (!ceiling.blocked()) state.velocity.y = velocity.y;
  } else if (move.y < Length{}) {
    const Ground ground = find_ground(around, character.body(), -move.y);
    feet.y -= ground.distance;
    state.velocity.y = velocity.y;
    if (ground.supports()) {
      character.move_to(feet);
      character.land(ground);
      return plain_mode(character);
    }
  }

  if (move.x != Length{}) {
    const Hit side = sweep_across(around, character.tuning.body_at(feet), sign(move.x), abs(move.x));
    feet.x += side.distance * sign(move.x);
    if (!side.blocked()) state.velocity.x = velocity.x;
  }
  character.move_to(feet);
  return Mode::climb;
}

}  // namespace

const ModeRules kClimb{claims, move};

}  // namespace foothold
