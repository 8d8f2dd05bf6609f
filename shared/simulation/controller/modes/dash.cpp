// A burst in one of eight directions, without gravity.
#include <cstdlib>

#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/drift.hpp"
#include "shared/simulation/controller/motion/fly.hpp"

namespace foothold {
namespace {

constexpr Ratio kDiagonal{46'341};  // The square root of a half.

/// An axis counts unless the stick is within 22.5 degrees (a tangent of 5/12) of the other one.
std::int8_t share_of(int axis, int other_axis) {
  return static_cast<std::int8_t>(std::abs(axis) * 12 > std::abs(other_axis) * 5 ? sign(axis) : 0);
}

bool claims_dash(Character& character) {
  CharacterState& state = character.state;
  if (state.dash_ticks > 0) return true;
  if (!character.pressed(kDashButton) || !character.tuning.dashes) return false;
  if (has(state, kDashSpent) || state.dash_cooldown_ticks > 0) return false;

  const Input input = character.input;
  const std::int8_t sideways = input.x == 0 && input.y == 0 ? state.facing : share_of(input.x, input.y);
  state.dash_direction = static_cast<std::int8_t>(sideways + 3 * share_of(input.y, input.x));
  state.dash_ticks = character.tuning.dash_ticks;
  state.dash_cooldown_ticks = character.tuning.dash_cooldown_ticks;
  if (sideways != 0) state.facing = sideways;
  state.mode = Mode::dash;  // No longer climbing, so one-way platforms hold again.
  set(state, kDashSpent, true);
  set(state, kJumpHeld, false);
  character.emit(EventType::dashed);
  return true;
}

Mode move_dash(Character& character) {
  CharacterState& state = character.state;
  const int y = (state.dash_direction + 4) / 3 - 1;
  const int x = state.dash_direction - 3 * y;
  const Speed speed = character.tuning.dash_speed * (x != 0 && y != 0 ? kDiagonal : kOne);
  const Velocity velocity{speed * x, speed * y};
  if (state.grounded && y <= 0) {
    finish_walk(character, walk_at(character, ground_at_start(character), velocity.x), velocity.x);
  } else {
    character.let_go();
    state.velocity = velocity;
    state.carried_speed = {};
    character.inherited = {};
    fly(character);
  }
  return state.dash_ticks > 0 ? Mode::dash : plain_mode(character);  // A bounce ends it.
}

}  // namespace

const ModeRules kDash{claims_dash, move_dash};

}  // namespace foothold
