#pragma once

#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

/// What the water and the zones at one point come to.
struct Medium {
  Velocity wind{};
  Ratio gravity = kOne;
  ShapeId water = ShapeId::none;  ///< Of several, the last.
};

/// Just before `tick`. A border counts as inside. `switches` may be null.
Medium medium_at(const CompiledWorld& world, const ShapeSwitches* switches, Position point, Tick tick);

}  // namespace foothold
