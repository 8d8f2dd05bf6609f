// From where the bodies are to what the shapes do.
#pragma once

#include "foothold/switches.hpp"
#include "shared/simulation/controller/sensing/bodies.hpp"
#include "shared/simulation/world/machine_state.hpp"

namespace foothold {

/// As a level begins.
MachineState machinery_at_rest(const CompiledWorld& world);
/// Makes `state` that of `tick`, from where the bodies and the shapes ended the one before.
void advance(MachineState& state, const CompiledWorld& world, const Bodies& bodies,
             const ShapeSwitches& switches, Tick tick);
bool is_valid(const MachineState& state, const CompiledWorld& world);

}  // namespace foothold
