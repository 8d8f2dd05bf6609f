#include "shared/simulation/controller/motion/jumps.hpp"

#include "shared/simulation/controller/motion/regions.hpp"
#include "shared/simulation/controller/motion/walls.hpp"

namespace foothold {
namespace {

bool try_drop(Character& character) {
  CharacterState& state = character.state;
  if (!state.grounded || character.vertical() >= 0) return false;
  const Ground ground = find_ground(character.around, character.body(), {});
  if (!ground.can_drop) return false;

  character.emit(EventType::dropped);
  character.inherited.y = std::min(character.ride.y, Length{});
  character.take_off(per_tick(character.inherited.y) - character.tuning.drop_speed);
  state.drop_ticks = character.tuning.drop_ticks;
  state.drop_from = state.position;
  state.drop_shape = ground.piece->shape;
  return true;
}

void leap(Character& character, Speed upward) {
  character.inherited.y = std::max(character.ride.y, Length{});
  if (character.stands_on_a_body()) {
    // Or a stack of jumpers would go ever higher. The least bit more than the rise lifts the feet off the
    // head.
    const Speed clear = per_tick(character.inherited.y + kUnit) + character.gravity;
    character.take_off(character.ride.y > Length{} ? std::max(upward, clear) : upward);
  } else {
    character.take_off(upward + per_tick(character.inherited.y));
  }
  set(character.state, kJumpHeld, true);
}

bool try_jump(Character& character) {
  CharacterState& state = character.state;
  const bool on_ladder = state.mode == Mode::climb;
  if (!state.grounded && state.coyote_ticks == 0 && !on_ladder && !is_afloat(character)) return false;
  jump(character);
  set(state, kLeavingLadder, on_ladder);
  if (on_ladder) state.regrab_ticks = character.tuning.regrab_ticks;
  return true;
}

bool try_wall_jump(Character& character) {
  CharacterState& state = character.state;
  if (!character.tuning.walls || character.in_water) return false;
  const int beside = wall_in_reach(character).side;
  const int side = beside != 0 ? beside : state.wall_side;
  if (side == 0) return false;
  character.emit(EventType::wall_jumped);
  state.carried_speed = {};
  leap(character, character.tuning.wall_jump.y);
  state.velocity.x = character.tuning.wall_jump.x * -side;
  state.facing = static_cast<std::int8_t>(-side);
  state.lock_ticks = character.tuning.lock_ticks;
  return true;
}

bool try_air_jump(Character& character) {
  if (character.state.air_jumps_used >= character.tuning.air_jumps || character.in_water) return false;
  ++character.state.air_jumps_used;
  jump(character);
  return true;
}

void remember_wall(Character& character) {
  CharacterState& state = character.state;
  const int side = state.grounded || character.in_water ? 0 : wall_in_reach(character).side;
  if (side != 0) {
    state.wall_side = static_cast<std::int8_t>(side);
    state.wall_coyote_ticks = character.tuning.wall_coyote_ticks;
  } else if (state.wall_coyote_ticks == 0 || --state.wall_coyote_ticks == 0) {
    state.wall_side = 0;
  }
}

bool has_press(const Character& character) {
  return character.unused_jump_press || character.state.buffer_ticks > 0;
}

void use_press(Character& character) {
  character.unused_jump_press = false;
  character.state.buffer_ticks = 0;
}

}  // namespace

void jump(Character& character) {
  character.emit(EventType::jumped);
  leap(character, character.tuning.jump_speed);
}

void jump_if_asked(Character& character) {
  CharacterState& state = character.state;
  if (has_press(character) &&
      (try_drop(character) || try_jump(character) || try_wall_jump(character) || try_air_jump(character))) {
    use_press(character);
    return;
  }
  if (character.unused_jump_press) {
    state.buffer_ticks = character.tuning.buffer_ticks;
  } else if (state.buffer_ticks > 0) {
    --state.buffer_ticks;
  }
  if (state.coyote_ticks > 0) --state.coyote_ticks;
  if (character.tuning.wall_coyote_ticks > 0) remember_wall(character);
}

void bounce_off(Character& character, Speed upward) {
  if (has_press(character)) {
    use_press(character);
    if (try_drop(character)) return;
    jump(character);
    // A press that has been let go of makes a short jump, which must not be lower than no press at all.
    const Speed jump_speed = character.state.velocity.y;
    if ((character.input.jump ? jump_speed : jump_speed * character.tuning.release_cut) > upward) return;
  }
  character.inherited.y = character.ride.y;
  character.take_off(upward);
}

}  // namespace foothold
