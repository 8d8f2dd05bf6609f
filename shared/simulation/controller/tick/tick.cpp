#include "shared/simulation/controller/tick/tick.hpp"

#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/footing.hpp"
#include "shared/simulation/controller/motion/give_way.hpp"
#include "shared/simulation/controller/motion/jumps.hpp"
#include "shared/simulation/controller/motion/platforms.hpp"
#include "shared/simulation/controller/motion/regions.hpp"
#include "shared/simulation/controller/sensing/hazards.hpp"

namespace foothold {
namespace {

void count_down(Character& character) {
  CharacterState& state = character.state;
  if (state.lock_ticks > 0) --state.lock_ticks;
  if (state.dash_cooldown_ticks > 0) --state.dash_cooldown_ticks;
  if (state.regrab_ticks > 0) --state.regrab_ticks;
  if (state.dash_ticks == 1) character.end_dash();
  if (state.dash_ticks > 0) --state.dash_ticks;
  if (state.drop_ticks > 0 && --state.drop_ticks == 0) {
    state.drop_from = {};
    state.drop_shape = ShapeId::none;
  }
}

void turn(Character& character) {
  CharacterState& state = character.state;
  if (character.input.x != 0 && state.lock_ticks == 0)
    state.facing = static_cast<std::int8_t>(sign(character.input.x));
}

/// A shape that has just been switched on may have appeared on the character.
bool make_way(Character& character) {
  const Surroundings& around = character.around;
  if (around.switches == nullptr || !around.switches->any_appears(character.tick)) return true;
  // A move shorter than the body cannot take it through a wall.
  const Position reach = character.body().max - character.body().min - Position{kUnit, kUnit};
  const std::optional<Position> place = nudged_free(around.fitting(), character.state.position, reach);
  if (!place) return false;
  character.shoved = character.shoved + (*place - character.state.position);
  character.move_to(*place);
  return true;
}

/// Whatever the move was, it ends swimming if it ends in water. Only a dash goes on.
void follow_water(Character& character) {
  Mode& mode = character.state.mode;
  if (note_water(character)) {
    if (mode != Mode::dash) mode = Mode::swim;
  } else if (mode == Mode::swim) {
    mode = plain_mode(character);
  }
}

bool is_in_danger(const Character& character) {
  const Surroundings& around = character.around;
  const Position start = character.start;
  const Position end = character.state.position;
  if (!around.world.bounds.contains({end, end})) return true;
  if (character.is_crate) return false;
  return character.hurt || (start == end && touches_still_hazard(around, start, end)) ||
         (!around.world.routes.empty() && touches_moving_hazard(around, start, end, character.tick));
}

}  // namespace

Fate live(Character& character) {
  const Surroundings& around = character.around;
  character.input.x = std::clamp<std::int8_t>(character.input.x, -kFullAxis, kFullAxis);
  character.input.y = std::clamp<std::int8_t>(character.input.y, -kFullAxis, kFullAxis);
  character.unused_jump_press = character.pressed(kJumpButton);
  count_down(character);
  const bool anything_moves = !around.world.routes.empty() || around.company != nullptr;
  if ((anything_moves && !follow_platforms(character)) || !make_way(character)) return Fate::crushed;

  if (character.state.extra_gravity != Ratio{})
    character.scale_gravity(abs(kOne + character.state.extra_gravity));
  if (around.world.regions.any) feel_regions(character);
  turn(character);
  jump_if_asked(character);
  if (character.lost_seat && character.state.grounded) regain_footing(character);
  if (character.wind.y > Speed{} && character.state.grounded) rise_on_updraft(character);
  run_mode(character);
  if (around.company != nullptr) give_way(character);
  if (around.world.regions.any_water && !character.is_crate) follow_water(character);
  return is_in_danger(character) ? Fate::hurt : Fate::alive;
}

Box likely_reach(const CharacterState& state, const Tuning& tuning) {
  const Length speed =
      in_one_tick(std::max(abs(state.velocity.x + state.carried_speed), abs(state.velocity.y)));
  Box reach = tuning.body_at(state.position).grown(speed + kMetre / 4);
  reach.min.y -= tuning.edge_depth;
  return reach;
}

}  // namespace foothold
