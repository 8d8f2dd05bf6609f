#include "shared/simulation/controller/game/actions.hpp"

#include <algorithm>

#include "shared/simulation/controller/motion/jumps.hpp"
#include "shared/simulation/controller/motion/slide.hpp"
#include "shared/simulation/controller/tick/stance.hpp"

namespace foothold {
namespace {

constexpr Position kNudge{kSearchRadius, kSearchRadius};
// As far as the fastest character goes in the longest tick.
constexpr Length kLongestMove = kMetre * 15;

/// Nothing that counts down may have longer to go than the new settings allow.
void fit_timers(CharacterState& state, const Tuning& tuning) {
  state.coyote_ticks = std::min(state.coyote_ticks, tuning.coyote_ticks);
  state.drop_ticks = std::min(state.drop_ticks, tuning.drop_ticks);
  state.buffer_ticks = std::min(state.buffer_ticks, tuning.buffer_ticks);
  state.lock_ticks = std::min(state.lock_ticks, tuning.lock_ticks);
  state.dash_ticks = std::min(state.dash_ticks, tuning.dash_ticks);
  state.stamina_ticks = std::min(state.stamina_ticks, tuning.stamina_ticks);
  state.dash_cooldown_ticks = std::min(state.dash_cooldown_ticks, tuning.dash_cooldown_ticks);
  state.air_jumps_used = std::min(state.air_jumps_used, tuning.air_jumps);
  state.regrab_ticks = std::min(state.regrab_ticks, tuning.regrab_ticks);
  state.wall_coyote_ticks = std::min(state.wall_coyote_ticks, tuning.wall_coyote_ticks);
  if (state.wall_coyote_ticks == 0) state.wall_side = 0;
  state.walked.raw %= tuning.stride.raw;
}

/// How far a body may be nudged to grow: enough to back away from a wall or up a slope, but never through
/// anything. Empty if it does not grow.
std::optional<Position> room_to_grow(const Tuning& before, const Tuning& after) {
  if (after.half_width <= before.half_width && after.height <= before.height) return std::nullopt;
  const Length growth = std::max(Length{}, after.half_width - before.half_width);
  return Position{growth, std::min(growth * after.max_gradient + kRoundingSlack, before.height - kUnit)};
}

/// Beyond the level's rim it may be any place that is also beyond.
Length sum_of(Length place, Length offset) {
  constexpr std::int64_t kBeyond = (kMetre * (kMaxCoordinate + 2)).raw;
  return {static_cast<std::int32_t>(std::clamp(std::int64_t{place.raw} + offset.raw, -kBeyond, kBeyond))};
}

}  // namespace

template <class Change>
void Actions::change(const Change& apply) {
  controller_.with(state_, moment_, tick_, events_, apply);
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
    character.take_off(state_.upside_down != 0 ? -within(velocity.y, character.tuning.max_speed)
                                               : velocity.y);
    state_.velocity.x = within(velocity.x, character.tuning.max_speed);
  });
}

void Actions::set_velocity(Velocity velocity) {
  const Speed limit = controller_.world.tuning.max_speed;
  velocity = {within(velocity.x, limit), within(velocity.y, limit)};
  if (state_.grounded &&
      as_felt(state_, velocity).y > std::max(as_felt(state_, state_.velocity).y, Speed{})) {
    launch(velocity);
  } else if (state_.mode != Mode::dead) {
    state_.velocity = {velocity.x, state_.grounded ? state_.velocity.y : velocity.y};
  }
}

void Actions::halt() {
  state_.velocity = {};
  state_.carried_speed = {};
  state_.buffer_ticks = state_.dash_ticks = 0;
  state_.dash_direction = 0;
}

void Actions::respawn() {
  if (foothold::respawn(controller_, state_, moment_)) events_.push({tick_, EventType::respawned});
}

std::optional<Position> Actions::fit(Position feet) const {
  return nudged_free(controller_.fitting(state_.profile, moment_), feet, kNudge);
}

bool Actions::teleport(std::optional<Position> place) {
  if (!place) return false;
  arrive(controller_, state_, *place, {}, moment_);
  events_.push({tick_, EventType::teleported});
  return true;
}

bool Actions::set_spawn(std::optional<Position> place) {
  if (place) state_.spawn = *place;
  return place.has_value();
}

bool Actions::set_profile(ProfileId profile) {
  const CompiledWorld& world = controller_.world;
  if (!world.has(profile)) return false;
  const Tuning& standing = world.tuning_of(profile);
  CharacterState changed = state_;
  changed.profile = profile;
  if (!standing.crouches) changed.crouched = 0;
  const Tuning& before = world.tuning_of(state_);
  const Tuning& after = world.tuning_of(changed);
  if (changed.upside_down != 0) changed.position.y += before.height - after.height;

  if (const std::optional<Position> reach = room_to_grow(world.tuning_of(state_.profile), standing)) {
    // A platform that is only passing over the spawn point is no reason to refuse, nor is an open door.
    std::optional<Position> spawn = nudged_free({world, standing}, state_.spawn, *reach);
    if (!spawn) spawn = nudged_free(controller_.fitting(profile, moment_), state_.spawn, *reach);
    if (!spawn) return false;
    changed.spawn = *spawn;
  }
  if (state_.mode == Mode::dead) {
    if (changed.spawn != state_.spawn || room_to_grow(before, after)) changed.position = changed.spawn;
  } else if (const std::optional<Position> reach = room_to_grow(before, after)) {
    const std::optional<Position> place =
        nudged_free(controller_.fitting(changed, moment_), changed.position, *reach);
    if (!place) return false;
    changed.position = *place;
  }
  state_ = changed;
  fit_timers(state_, after);
  if (state_.grounded && after.half_width != before.half_width) {
    // A narrower body may have to come down onto its slope.
    const Length narrowed = std::max(before.half_width - after.half_width, Length{});
    change([&](Character& character) {
      find_ground_or_fall(character, narrowed * after.max_gradient + kRoundingSlack, 0);
    });
  }
  return true;
}

Position Actions::move_by(Position offset) {
  if (state_.mode == Mode::dead) return {};
  const Position start = state_.position;
  bool is_hurt = false;
  change([&](Character& character) {
    slide(character,
          as_felt(state_, Position{within(offset.x, kLongestMove), within(offset.y, kLongestMove)}));
    is_hurt = character.hurt || !character.around.world.bounds.contains({state_.position, state_.position});
  });
  const Position moved = state_.position - start;
  if (is_hurt) {
    events_.push({tick_, EventType::hazard});
    respawn();
  }
  return moved;
}

bool Actions::warp_by(Position offset) {
  const Position start = state_.position;
  const std::optional<Position> place = nudged_free(
      controller_.fitting(state_, moment_), {sum_of(start.x, offset.x), sum_of(start.y, offset.y)}, kNudge);
  if (!place || state_.mode == Mode::dead) return false;
  state_.position = *place;
  if (state_.grounded)
    change([](Character& character) {
      find_ground_or_fall(character, kRoundingSlack, character.tuning.coyote_ticks);
    });
  events_.push({.tick = tick_, .type = EventType::warped, .position = state_.position - start});
  return true;
}

}  // namespace foothold
