#pragma once

#include <memory>

#include "foothold/controller.hpp"
#include "shared/simulation/controller/sensing/surroundings.hpp"
#include "shared/simulation/controller/tick/tick.hpp"
#include "shared/simulation/controller/tick/upright.hpp"
#include "shared/simulation/world/machinery.hpp"

namespace foothold {

/// Null if they change nothing, which spares every query a look-up.
inline const ShapeSwitches* in_use(const ShapeSwitches* switches) {
  if (switches == nullptr) return nullptr;
  const Machinery* machinery = Machinery::of(*switches);
  return switches->size() > 0 || (machinery != nullptr && !machinery->is_idle()) ? switches : nullptr;
}

/// What is behind a `Controller`. Aligned, what every tick reads fills two cache lines, and no piece spans
/// two.
struct alignas(64) ControllerInternals {
  static ControllerInternals& of(Controller& controller) { return *controller.internals_; }
  static const ControllerInternals& of(const Controller& controller) { return *controller.internals_; }

  [[nodiscard]] const ShapeSwitches* switched() const { return in_use(switches.get()); }
  /// Gives `work` a character that has its feet down in `seen`, just before `moment` and among `others`. Its
  /// events are stamped `tick`.
  template <class Work>
  void in(const CompiledWorld& seen, const Tuning& tuning, const Company* others, CharacterState& state,
          Tick moment, Tick tick, Events& events, const Work& work) {
    cache.cover(seen, likely_reach(state, tuning));
    const Surroundings around{seen, cache, state, tuning, moment, switched(), others};
    Character character(state, around, tick, events);
    work(character);
  }
  /// The same for one in any stance, which is upright meanwhile.
  template <class Work>
  void among(const Company* others, CharacterState& state, Tick moment, Tick tick, Events& events,
             const Work& work) {
    const Tuning& tuning = world.tuning_of(state);
    const Upright upright(world, state, tuning, world.tuning_of(state.profile));
    in(upright.world(), tuning, others, state, moment, tick, events, work);
  }
  /// The same among the bodies of its room as they are between moves.
  template <class Work>
  void with(CharacterState& state, Tick moment, Tick tick, Events& events, const Work& work) {
    among(state.upside_down != 0 ? upturned_company : company, state, moment, tick, events, work);
  }
  [[nodiscard]] Fitting fitting(ProfileId profile, Tick tick) const {
    return {world, world.tuning_of(profile), tick, switched()};
  }
  /// For the body that it has now.
  [[nodiscard]] Fitting fitting(const CharacterState& state, Tick tick) const {
    return {world, world.tuning_of(state), tick, switched()};
  }

  const CompiledWorld& world;
  std::shared_ptr<const ShapeSwitches> switches;
  const Company* company = nullptr;  ///< Null unless it moves a pawn of a room with contact.
  CandidateCache cache{};
  const Company* upturned_company = nullptr;
  Abilities abilities{};
};

}  // namespace foothold
