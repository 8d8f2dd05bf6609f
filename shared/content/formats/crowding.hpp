// Finds where a level's shapes are heaped, which makes every tick of a character there slow.
#pragma once

#include <optional>
#include <string>

#include "foothold/world.hpp"

namespace foothold::formats {

/// Empty unless more than `kMostShapesInASpot` reach into one square metre of the grid. A shape counts with
/// its bounds, along the whole of its path, as it does when a tick looks for what is near.
std::optional<std::string> crowding_warning(const World& world);

inline constexpr int kMostShapesInASpot = 1'000;

}  // namespace foothold::formats
