// From where the bodies are to what the shapes do.
#pragma once

#include <span>

#include "shared/simulation/controller/sensing/bodies.hpp"
#include "shared/simulation/world/machine_state.hpp"

namespace foothold {

/// As a level begins.
MachineState machinery_at_rest(const CompiledWorld& world);
/// Makes `state` that of the next tick. `ridden` is the shapes that something stands on.
void advance(MachineState& state, const CompiledWorld& world, const Bodies& bodies,
             std::span<const ShapeId> ridden);
bool is_valid(const MachineState& state, const CompiledWorld& world);

}  // namespace foothold
