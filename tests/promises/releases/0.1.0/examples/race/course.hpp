#pragma once

#include <foothold/world.hpp>

namespace race {

inline constexpr foothold::ShapeId kDoor{0};

/// From left to right: the start, a door, a pit, the guard's island, a pit, the crates, a pit, the finish.
foothold::World course();

}  // namespace race
