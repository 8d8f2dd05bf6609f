// Putting a body somewhere without a sweep: starts, teleports and respawns.
#pragma once

#include <optional>

#include "shared/world/compiled_world.hpp"

namespace foothold {

/// Whether a body with these feet is inside a solid, just before `tick`. It does not allocate.
bool is_blocked(const CompiledWorld& world, Position feet, Tick tick);

/// `feet`, or the nearest place within 0.25 m that is not blocked. Without a tick, moving solids do not
/// count.
std::optional<Position> nearest_free_place(const CompiledWorld& world, Position feet,
                                           std::optional<Tick> tick);

}  // namespace foothold
