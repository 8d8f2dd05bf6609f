// A burst in one of eight directions, without gravity.
#include <cstdlib>

#include "shared/controller/modes/modes.hpp"
#include "shared/controller/motion/fly.hpp"
#include "shared/controller/motion/walk.hpp"

namespace foothold {
namespace {

constexpr Ratio kDiagonal{46'341};  // The square root of a half.

/// An axis counts unless the stick is within 22.5 degrees (a tangent of 5/12) of the other one.
std::int8_t share_of(int axis, int other_axis) {
  return static_cast<std::int8_t>(std::abs(axis) * 12 > std::abs(other_axis) * 5 ? sign(axis) : 0);
}

bool claims(Character& character) {
  CharacterState& state = character.state;
  if (state.dash_ticks > 0) return true;
  if (!character.pressed(kDashButton) || !character.tuning.dashes) return false;
  if (has(state, kDashSpent) || state.dash_cooldown_ticks > 0) return false;

  const Input input = character.input;
  state.dash_x = input.x == 0 && input.y == 0 ? state.facing : share_of(input.x, input.y);
  state.dash_y = share_of(input.y, input.x);
  state.dash_ticks = character.tuning.dash_ticks;
  state.dash_cooldown_ticks = character.tuning.dash_cooldown_ticks;
  if (state.dash_x != 0) state.facing = state.dash_x;
  state.mode = Mode::dash;  // No longer climbing, so one-way platforms hold again.
  set(state, kDashSpent, true);
  set(state, kJumpHeld, false);
  character.emit(EventType::dashed);
  return true;
}

Mode move(Character& character) {
  CharacterState& state = character.state;
  const Speed speed =
      character.tuning.dash_speed * (state.dash_x != 0 && state.dash_y != 0 ? kDiagonal : kOne);
  const Velocity velocity{speed * state.dash_x, speed * state.dash_y};
  if (state.grounded && state.dash_y <= 0) {
    finish_walk(character, walk(character, ground_at_start(character), in_one_tick(velocity.x)), velocity.x);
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

const ModeRules kDash{claims, move};

}  // namespace foothold
