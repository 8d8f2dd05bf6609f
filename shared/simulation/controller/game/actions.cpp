#include "shared/simulation/controller/game/actions.hpp"

#include <algorithm>

#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/jumps.hpp"

namespace foothold {
namespace {

constexpr Position kNudge{kSearchRadius, kSearchRadius};

/// Nothing that counts down may have longer to go than the new settings allow.
void fit_timers(CharacterState& state, const Tuning& tuning) {
  state.coyote_ticks = std::min(state.coyote_ticks, tuning.coyote_ticks);
  state.drop_ticks = std::min(state.drop_ticks, tuning.drop_ticks);
  state.buffer_ticks = std::min(state.buffer_ticks, tuning.buffer_ticks);
  state.lock_ticks = std::min(state.lock_ticks, tuning.lock_ticks);
  state.dash_ticks = std::min(state.dash_ticks, tuning.dash_ticks);
  state.stamina_ticks = std::min(state.stamina_ticks, tuning.stamina_ticks);
  state.dash_cooldown_ticks = std::min(state.dash_cooldown_ticks, tuning.dash_cooldown_ticks);
  state.walked.raw %= tuning.stride.raw;
}

/// A body of another size may have to come down onto its ground, or have lost it.
void find_footing(Character& character, Length narrowed_by) {
  Ghost ghost = character.ghost();
  const Ground ground =
      ghost.settle(std::max(narrowed_by, Length{}) * character.tuning.max_gradient + kRoundingSlack);
  character.state.position = ghost.feet;
  if (ground.supports()) {
    character.state.support = ground.piece->id;
    return;
  }
  character.let_go();
  character.state.mode = Mode::fall;
}

}  // namespace

template <class Change>
void Actions::change(Change apply) {
  const Surroundings around = controller_.around(state_, moment_);
  Character character{state_, around, around.tuning, {}, tick_, events_};
  apply(character);
}

void Actions::jump(bool held) {
  if (state_.mode == Mode::dead) return;
  change([](Character& character) { foothold::jump(character); });
  set(state_, kJumpHeld, held);
  state_.buffer_ticks = 0;
}

void Actions::launch(Velocity velocity) {
  if (state_.mode == Mode::dead) return;
  change([&](Character& character) {
    character.take_off(velocity.y);
    state_.velocity.x = within(velocity.x, character.tuning.max_speed);
  });
}

void Actions::set_velocity(Velocity velocity) {
  if (state_.grounded && velocity.y > std::max(state_.velocity.y, Speed{})) {
    launch(velocity);
  } else if (state_.mode != Mode::dead) {
    const Speed limit = controller_.world.tuning.max_speed;
    state_.velocity = {within(velocity.x, limit),
                       state_.grounded ? state_.velocity.y : within(velocity.y, limit)};
  }
}

void Actions::halt() {
  state_.velocity = {};
  state_.carried_speed = {};
  state_.buffer_ticks = state_.dash_ticks = 0;
  state_.dash_direction = 0;
}

void Actions::respawn() {
  change([](Character& character) {
    if (try_respawn(character)) character.emit(EventType::respawned);
  });
}

std::optional<Position> Actions::fit(Position feet) const {
  return nudged_free(controller_.fitting(state_.profile, moment_), feet, kNudge);
}

bool Actions::teleport(std::optional<Position> place) {
  if (!place) return false;
  state_.position = *place;
  change([&](Character& character) {
    appear(character, *place, {});
    character.emit(EventType::teleported);
  });
  return true;
}

bool Actions::set_spawn(std::optional<Position> place) {
  if (place) state_.spawn = *place;
  return place.has_value();
}

bool Actions::set_profile(ProfileId profile) {
  const CompiledWorld& world = controller_.world;
  if (!world.has(profile)) return false;
  const Tuning& before = world.tuning_of(state_.profile);
  const Tuning& after = world.tuning_of(profile);
  if (after.half_width > before.half_width || after.height > before.height) {
    // Far enough to back away from a wall or up a slope, but never through anything.
    const Length growth = std::max(Length{}, after.half_width - before.half_width);
    const Position reach{growth,
                         std::min(growth * after.max_gradient + kRoundingSlack, before.height - kUnit)};
    // A platform that is only passing over the spawn point is no reason to refuse, nor is an open door.
    std::optional<Position> spawn = nudged_free({world, after}, state_.spawn, reach);
    if (!spawn) spawn = nudged_free(controller_.fitting(profile, moment_), state_.spawn, reach);
    const std::optional<Position> place =
        state_.mode == Mode::dead
            ? spawn
            : nudged_free(controller_.fitting(profile, moment_), state_.position, reach);
    if (!spawn || !place) return false;
    state_.spawn = *spawn;
    state_.position = *place;
  }
  state_.profile = profile;
  fit_timers(state_, after);
  if (state_.grounded && after.half_width != before.half_width) {
    change([&](Character& character) { find_footing(character, before.half_width - after.half_width); });
  }
  return true;
}

}  // namespace foothold
