#pragma once

#include "shared/simulation/controller/sensing/surroundings.hpp"

namespace foothold {

/// The furthest along each axis, without a sign, that an obstacle moves during the tick that has just run,
/// as seen from something that moves by `ride`. It counts those that share area with `box` just before
/// `when`.
Position relative_travel(const Surroundings& around, const Box& box, Tick when, Position ride);

}  // namespace foothold
