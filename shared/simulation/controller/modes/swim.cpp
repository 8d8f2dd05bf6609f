// In water: steering on both axes, sinking, floating, and wading along the bottom.
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/drift.hpp"
#include "shared/simulation/controller/motion/fly.hpp"
#include "shared/simulation/controller/motion/regions.hpp"
#include "shared/simulation/controller/sensing/one_way.hpp"

namespace foothold {
namespace {

bool is_at_the_surface(const Character& character) { return !has_water_above(character, kUnit); }

bool claims_swim(Character& character) {
  if (!character.in_water) return false;
  CharacterState& state = character.state;
  const bool jumps_out = has(state, kJumpHeld) && state.velocity.y > Speed{} && is_afloat(character);
  const bool climbs_out = character.vertical() > 0 && is_at_the_surface(character) &&
                          state.regrab_ticks == 0 &&
                          ladder_in(character.around, character.body()) != PieceId::none;
  if (jumps_out || climbs_out) return false;

  if (!state.grounded && state.support != PieceId::none) character.let_go();
  state.mode = Mode::swim;
  state.flags &= kRightFootNext | kJumpHeld;
  if (!character.input.jump || state.velocity.y <= Speed{}) set(state, kJumpHeld, false);
  state.stamina_ticks = character.tuning.stamina_ticks;
  state.air_jumps_used = state.lock_ticks = 0;
  return true;
}

/// Shortens a rise that would take its centre out of the water. True if it did.
bool stop_at_the_surface(Character& character) {
  const Length rise = in_one_tick(character.state.velocity.y) - character.inherited.y;
  if (rise <= Length{} || has_water_above(character, rise)) return false;
  Length wet{};
  Length dry = rise;
  // One that floats already needs no search.
  for (Length trial = kUnit; trial != wet && trial != dry; trial = wet + (dry - wet) / 2)
    (has_water_above(character, trial) ? wet : dry) = trial;
  // Rounding the sum of two speeds can differ from rounding each.
  const Speed velocity = character.state.velocity.y + character.wind.y;
  character.inherited.y = in_one_tick(velocity) - in_one_tick(character.wind.y) - wet;
  return true;
}

void wade(Character& character, Speed target) {
  const Tuning& tuning = character.tuning;
  const Ground from = ground_at_start(character);
  const Speed along =
      within(character.state.velocity.x / tangent_of(from, character.around.world).x, tuning.max_speed);
  const Speed speed = approach(along, target, tuning.swim_acceleration);
  character.on_foot = true;
  finish_walk(character, walk_at(character, from, speed), speed);
}

Mode move_swim(Character& character) {
  CharacterState& state = character.state;
  const Tuning& tuning = character.tuning;
  const Velocity target{
      tilted(tuning.swim_speed, character.input.x),
      character.input.y != 0 ? tilted(tuning.swim_speed, character.input.y) : -tuning.sink_speed};
  if (state.grounded) {
    if (target.y <= Speed{} || is_at_the_surface(character) ||
        sweep_up(character.around, character.body(), kUnit).blocked()) {
      wade(character, target.x);
      return Mode::swim;
    }
    character.let_go();
    state.velocity.y = std::max(state.velocity.y, Speed{});
  }
  // Water brakes what a platform or a belt has thrown in.
  state.velocity.x = within(state.velocity.x + state.carried_speed, tuning.max_speed);
  state.carried_speed = {};
  state.velocity = {approach(state.velocity.x, target.x, tuning.swim_acceleration),
                    approach(state.velocity.y, target.y, tuning.swim_acceleration)};
  // What is faster than swimming shoots out.
  const bool floats = state.velocity.y <= tuning.swim_speed && stop_at_the_surface(character);
  fly(character);
  if (floats && !state.grounded) state.velocity.y = {};
  return Mode::swim;
}

}  // namespace

const ModeRules kSwim{claims_swim, move_swim};

}  // namespace foothold
