#pragma once

#include <memory>

#include "foothold/controller.hpp"
#include "shared/simulation/controller/sensing/surroundings.hpp"
#include "shared/simulation/controller/tick/tick.hpp"

namespace foothold {

/// What is behind a `Controller`.
struct ControllerInternals {
  static ControllerInternals& of(Controller& controller) { return *controller.internals_; }
  static const ControllerInternals& of(const Controller& controller) { return *controller.internals_; }

  [[nodiscard]] const ShapeSwitches* switched() const {
    return switches && switches->size() > 0 ? switches.get() : nullptr;
  }
  /// The world around a character just before `tick`, with the cache moved there.
  [[nodiscard]] Surroundings around(const CharacterState& state, Tick tick) {
    cache.cover(world, likely_reach(state, world.tuning_of(state.profile)));
    return {world, cache, state, tick, switched()};
  }
  [[nodiscard]] Fitting fitting(ProfileId profile, Tick tick) const {
    return {world, world.tuning_of(profile), tick, switched()};
  }

  /// Runs the controller's own part of a tick, and adds to `result`.
  void move(CharacterState& state, Input input, Tick tick, bool frozen, StepResult& result);

  const CompiledWorld& world;
  std::shared_ptr<const ShapeSwitches> switches;
  CandidateCache cache{};
  Abilities abilities{};
};

}  // namespace foothold
