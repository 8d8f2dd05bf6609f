#include "shared/simulation/controller/motion/regions.hpp"

#include "shared/simulation/world/medium.hpp"

namespace foothold {
namespace {

Medium medium_around(const Character& character, Position offset, Tick moment) {
  const Surroundings& around = character.around;
  return medium_at(around.world, around.switches,
                   character.tuning.centre_at(character.state.position) + offset, moment);
}

/// Water that moves takes a swimmer along, or one afloat would drop out of it and back in.
Position current_of(const Character& character) {
  const Surroundings& around = character.around;
  if (character.state.in_water == 0 || character.state.grounded || character.frozen ||
      around.world.routes.empty())
    return {};
  const ShapeId water = medium_around(character, Position{} - character.shoved, character.tick).water;
  if (water == ShapeId::none) return {};
  return around.travel(around.world.piece(around.world.shape(water).first_piece), character.tick);
}

}  // namespace

void feel_regions(Character& character) {
  character.current = current_of(character);
  Medium medium = medium_around(character, character.current, character.around.now);
  character.scale_gravity(abs(medium.gravity));
  if (character.is_crate || character.frozen) return;
  character.in_water = medium.water != ShapeId::none;
  // One afloat has its centre on the border between the water's current and the air's wind.
  if (character.in_water && medium.wind != Velocity{})
    medium.wind =
        medium_around(character, character.current - Position{{}, kUnit}, character.around.now).wind;
  const Velocity wind =
      character.wind + medium.wind + Velocity{per_tick(character.current.x), per_tick(character.current.y)};
  character.wind = {within(wind.x, character.tuning.max_speed), within(wind.y, character.tuning.max_speed)};
}

void rise_on_updraft(Character& character) {
  // One that could not lift it by a step's height would only make it stutter.
  const std::int64_t updraft = character.wind.y.raw;
  const std::int64_t least_squared =
      2 * std::int64_t{character.gravity.raw} * per_tick(character.tuning.step_height).raw;
  if (character.wind.y <= character.gravity || updraft * updraft <= least_squared) return;
  if (sweep_up(character.around, character.body(), kUnit).blocked()) return;
  character.let_go();
  character.state.velocity.y = {};
  character.state.coyote_ticks = character.tuning.coyote_ticks;
}

bool has_water_at(const Character& character, Position offset) {
  return medium_around(character, character.current + offset, character.around.now).water != ShapeId::none;
}

bool is_afloat(const Character& character) {
  return character.in_water && !has_water_at(character, {{}, character.tuning.height / 4});
}

bool note_water(Character& character) {
  const bool is_wet = medium_around(character, {}, character.around.now).water != ShapeId::none;
  if (is_wet != (character.state.in_water != 0))
    character.emit(is_wet ? EventType::entered_water : EventType::left_water);
  character.state.in_water = is_wet ? 1 : 0;
  return is_wet;
}

}  // namespace foothold
