#include "shared/controller/motion/jumps.hpp"

#include "shared/controller/sensing/sweep.hpp"

namespace foothold {
namespace {

bool try_drop(Character& character) {
  CharacterState& state = character.state;
  if (!state.grounded || character.vertical() >= 0) return false;
  const Ground ground = find_ground(character.around, character.body(), {});
  if (!ground.can_drop) return false;

  character.emit(EventType::dropped);
  character.let_go();
  character.inherited.y = std::min(character.ride.y, Length{});
  state.velocity.y =
      within(per_tick(character.inherited.y) - character.tuning.drop_speed, character.tuning.max_speed);
  state.drop_ticks = character.tuning.drop_ticks;
  state.drop_from = state.position;
  state.drop_shape = ground.piece->shape;
  return true;
}

void take_off(Character& character, Speed upward) {
  character.let_go();
  character.inherited.y = std::max(character.ride.y, Length{});
  character.state.velocity.y = within(upward + per_tick(character.inherited.y), character.tuning.max_speed);
  set(character.state, kJumpHeld, true);
}

bool try_jump(Character& character) {
  CharacterState& state = character.state;
  const bool on_ladder = state.mode == Mode::climb;
  if (!state.grounded && state.coyote_ticks == 0 && !on_ladder) return false;
  character.emit(EventType::jumped);
  take_off(character, character.tuning.jump_speed);
  set(state, kLeavingLadder, on_ladder);
  return true;
}

bool try_wall_jump(Character& character) {
  CharacterState& state = character.state;
  if (!character.tuning.walls) return false;
  for (const int side : {+state.facing, -state.facing}) {
    if (!find_wall(character.around, character.body(), side).blocked()) continue;
    character.emit(EventType::wall_jumped);
    state.carried_speed = {};
    take_off(character, character.tuning.wall_jump.y);
    state.velocity.x = character.tuning.wall_jump.x * -side;
    state.facing = static_cast<std::int8_t>(-side);
    state.lock_ticks = character.tuning.lock_ticks;
    return true;
  }
  return false;
}

}  // namespace

bool try_jump_press(Character& character) {
  CharacterState& state = character.state;
  const bool pressed = character.pressed(kJumpButton);
  if ((pressed || state.buffer_ticks > 0) &&
      (try_drop(character) || try_jump(character) || try_wall_jump(character))) {
    state.buffer_ticks = 0;
    return true;
  }
  if (pressed) {
    state.buffer_ticks = character.tuning.buffer_ticks;
  } else if (state.buffer_ticks > 0) {
    --state.buffer_ticks;
  }
  if (state.coyote_ticks > 0) --state.coyote_ticks;
  return false;
}

}  // namespace foothold
