#pragma once

#include <memory>

#include "foothold/controller.hpp"
#include "shared/simulation/controller/sensing/surroundings.hpp"
#include "shared/simulation/controller/tick/tick.hpp"
#include "shared/simulation/world/machinery.hpp"

namespace foothold {

/// Null if they change nothing, which spares every query a look-up.
inline const ShapeSwitches* in_use(const ShapeSwitches* switches) {
  if (switches == nullptr) return nullptr;
  const Machinery* machinery = Machinery::of(*switches);
  return switches->size() > 0 || (machinery != nullptr && !machinery->is_idle()) ? switches : nullptr;
}

/// What is behind a `Controller`.
struct ControllerInternals {
  static ControllerInternals& of(Controller& controller) { return *controller.internals_; }
  static const ControllerInternals& of(const Controller& controller) { return *controller.internals_; }

  [[nodiscard]] const ShapeSwitches* switched() const { return in_use(switches.get()); }
  /// The world around a character just before `tick`, with the cache moved there.
  [[nodiscard]] Surroundings around(const CharacterState& state, Tick tick) {
    return around(state, tick, company);
  }
  [[nodiscard]] Surroundings around(const CharacterState& state, Tick tick, const Company* others) {
    const Tuning& tuning = world.tuning_of(state.profile);
    cache.cover(world, likely_reach(state, tuning));
    return {world, cache, state, tuning, tick, switched(), others};
  }
  [[nodiscard]] Fitting fitting(ProfileId profile, Tick tick) const {
    return {world, world.tuning_of(profile), tick, switched()};
  }

  /// Runs the controller's own part of a tick, and adds to `result`.
  void move(CharacterState& state, Input input, Tick tick, bool frozen, StepResult& result);

  const CompiledWorld& world;
  std::shared_ptr<const ShapeSwitches> switches;
  const Company* company = nullptr;  ///< Null unless it moves a pawn of a room with contact.
  CandidateCache cache{};
  Abilities abilities{};
};

}  // namespace foothold
