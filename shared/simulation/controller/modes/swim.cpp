// In water: steering on both axes, sinking, floating, and wading along the bottom.
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/drift.hpp"
#include "shared/simulation/controller/motion/fly.hpp"
#include "shared/simulation/controller/motion/regions.hpp"
#include "shared/simulation/controller/sensing/one_way.hpp"

namespace foothold {
namespace {

bool is_at_the_surface(const Character& character) { return !has_water_at(character, {{}, kUnit}); }

bool claims_swim(Character& character) {
  if (!character.in_water) return false;
  CharacterState& state = character.state;
  const bool jumps = has(state, kJumpHeld) && state.velocity.y > Speed{};
  const bool climbs_out = character.vertical() > 0 && is_at_the_surface(character) &&
                          state.regrab_ticks == 0 &&
                          ladder_in(character.around, character.body()) != PieceId::none;
  if (jumps || climbs_out) return false;

  if (!state.grounded && state.support != PieceId::none) character.let_go();
  state.mode = Mode::swim;
  state.flags &= kRightFootNext;
  state.stamina_ticks = character.tuning.stamina_ticks;
  state.air_jumps_used = state.lock_ticks = 0;
  return true;
}

/// Lowers a flight that would take its centre out through the surface, which may slope. True if it did.
bool keep_afloat(Character& character) {
  // Within the water, which has its own move.
  Position move = flight_of(character) - character.current;
  if (has_water_at(character, move)) return false;
  Length wet = -abs(move.x);
  if (!has_water_at(character, {move.x, wet})) {
    // It leaves by a side, and that is not prevented.
    move.x = wet = {};
    if (has_water_at(character, move)) return false;
  }
  if (move.y <= wet) return false;

  Length dry = move.y;
  const auto try_height = [&](Length height) {
    if (wet < height && height < dry) (has_water_at(character, {move.x, height}) ? wet : dry) = height;
  };
  // On level water, one that floats already needs no search.
  try_height({});
  try_height(kUnit);
  while (dry - wet > kUnit) try_height(wet + (dry - wet) / 2);
  character.inherited.y += move.y - wet;
  return true;
}

/// One who swims up more slowly than the ground rises would only land again.
bool swims_off_the_ground(const Character& character, Velocity target) {
  const Vector<Ratio> tangent = tangent_of(ground_at_start(character), character.around.world);
  const Speed across = within(target.x + character.wind.x, character.tuning.max_speed);
  const Speed rise = across * tangent.y / tangent.x + per_tick(character.ride.y);
  return target.y > Speed{} && target.y + character.wind.y > std::max(rise, Speed{}) &&
         !is_at_the_surface(character) && !sweep_up(character.around, character.body(), kUnit).blocked();
}

void wade(Character& character, Speed target) {
  const Tuning& tuning = character.tuning;
  const Ground from = ground_at_start(character);
  const Speed along =
      within(character.state.velocity.x / tangent_of(from, character.around.world).x, tuning.max_speed);
  if (character.state.crouched != 0) target = within(target, tuning.ground_speed);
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
    if (!swims_off_the_ground(character, target)) {
      wade(character, target.x);
      return Mode::swim;
    }
    character.let_go();
    character.inherited.y = std::max(character.ride.y, Length{});
    state.velocity.y =
        within(std::max(state.velocity.y, Speed{}) + per_tick(character.inherited.y), tuning.max_speed);
  }
  // Water brakes what a platform or a belt has thrown in.
  state.velocity.x = within(state.velocity.x + state.carried_speed, tuning.max_speed);
  state.carried_speed = {};
  state.velocity = {approach(state.velocity.x, target.x, tuning.swim_acceleration),
                    approach(state.velocity.y, target.y, tuning.swim_acceleration)};

  // What is faster than swimming shoots out, and so does one whom an updraft would keep in the air.
  const Speed updraft = character.wind.y - per_tick(character.current.y);
  const bool floats =
      state.velocity.y <= tuning.swim_speed && updraft <= tuning.max_fall && keep_afloat(character);
  fly(character);
  if (floats && !state.grounded)
    state.velocity.y = std::min(state.velocity.y, within(-updraft, tuning.max_speed));
  return Mode::swim;
}

}  // namespace

const ModeRules kSwim{claims_swim, move_swim};

}  // namespace foothold
