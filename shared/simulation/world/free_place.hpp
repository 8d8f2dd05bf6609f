// Putting a body somewhere without a sweep: starts, teleports and respawns.
#pragma once

#include <optional>

#include "foothold/switches.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

/// How far from where it was asked for a body may be put.
inline constexpr Length kSearchRadius = kMetre / 4;

/// A body of one size, among the solids of one moment.
struct Fitting {
  const CompiledWorld& world;
  const Tuning& tuning;
  /// The moment is just before this tick. Without one, a solid counts unless it moves or waits for a plate.
  std::optional<Tick> tick{};
  const ShapeSwitches* switches = nullptr;
};

/// Whether a body with these feet is inside a solid. It does not allocate.
bool is_blocked(const Fitting& fitting, Position feet);

/// `feet`, or the nearest place within `kSearchRadius` that is not blocked.
std::optional<Position> nearest_free_place(const Fitting& fitting, Position feet);

/// The same for a tick, which may not allocate: it looks only along the axes, as far as `reach` says.
std::optional<Position> nudged_free(const Fitting& fitting, Position feet, Position reach);

}  // namespace foothold
