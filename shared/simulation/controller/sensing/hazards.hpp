#pragma once

#include "shared/simulation/controller/sensing/surroundings.hpp"

namespace foothold {

/// Whether the body touches a hazard that stands still, anywhere on a straight move.
bool touches_still_hazard(const Surroundings& around, Position from, Position to);

/// The same for hazards that move, when the move takes the whole of `tick`.
bool touches_moving_hazard(const Surroundings& around, Position from, Position to, Tick tick);

}  // namespace foothold
