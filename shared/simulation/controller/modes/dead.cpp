// Out of the world, and coming back into it.
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/world/free_place.hpp"

namespace foothold {
namespace {

// A start on a slope, typed to a few decimals, is meant to be on it.
constexpr Length kNearlyOnGround = kMetre / 1'024;

void reset(Character& character, Position place) {
  CharacterState& state = character.state;
  state = {.position = place,
           .velocity = {},
           .spawn = state.spawn,
           .drop_from = {},
           .carried_speed = {},
           .walked = {},
           .stamina_ticks = character.tuning.stamina_ticks,
           .facing = state.facing,
           .profile = state.profile,
           .held = state.held,
           .in_water = state.in_water,
           .upside_down = state.upside_down,
           .extra_gravity = state.extra_gravity};
}

}  // namespace

void appear(Character& character, Position place, Velocity velocity) {
  CharacterState& state = character.state;
  reset(character, place);
  state.velocity = {within(velocity.x, character.tuning.max_speed),
                    within(velocity.y, character.tuning.max_speed)};
  const Ground ground = find_ground(character.around, character.body(), kNearlyOnGround);
  if (ground.supports() && velocity.y <= Speed{}) {
    state.position.y -= ground.distance;
    character.stand(ground, state.velocity.x);
  }
  character.input = {};
  state.mode = plain_mode(character);
}

bool try_respawn(Character& character) {
  CharacterState& state = character.state;
  if (!is_blocked(character.around.fitting(), state.spawn)) {
    appear(character, state.spawn, {});
    return true;
  }
  reset(character, state.spawn);
  state.mode = Mode::dead;
  return false;
}

}  // namespace foothold
