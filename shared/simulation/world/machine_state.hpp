#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "foothold/level.hpp"

namespace foothold {

/// A path that does not simply follow the tick.
struct PathClock {
  ShapeId shape{};
  std::int64_t ticks = 0;  ///< How long it has run for. With a `while`: how far it is from its start.
  bool stopped = false;

  friend bool operator==(const PathClock&, const PathClock&) = default;
};

/// The part of a room's state that says which shapes are there, and where.
struct MachineState {
  std::bitset<kMaxPlates> pressed{};  ///< During the last tick, by the index of the markers' name.
  /// For each shape that crumbles, in order: the ticks since it was first stood on, or 0.
  std::vector<std::int32_t> crumbling{};
  std::vector<PathClock> clocks{};  ///< By shape.
  // What `RoomTick::switch_shape` had off during the last tick, and has off for the next. Both are sorted.
  std::vector<ShapeId> off{};
  std::vector<ShapeId> off_next{};

  friend bool operator==(const MachineState&, const MachineState&) = default;
};

}  // namespace foothold
