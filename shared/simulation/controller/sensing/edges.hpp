#pragma once

#include "shared/simulation/controller/sensing/surroundings.hpp"

namespace foothold {

/// Whether the first thing that the edge ray on one side (-1 or 1) meets is walkable.
bool ray_finds_ground(const Surroundings& around, Position feet, int side);

}  // namespace foothold
