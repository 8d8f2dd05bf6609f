#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "foothold/world.hpp"

namespace foothold {

/// What every room of a server has in common.
struct RoomRules {
  World world;
  int size;
  int tick_rate;
  int snapshot_rate;
  int grace_ticks;
  std::size_t snapshot_bytes;
  std::optional<Position> half_view;
};

/// Counts that a room's thread keeps, and the server adds up.
struct RoomCounts {
  std::uint64_t player_ticks = 0;
  std::uint64_t snapshots = 0;
  std::uint64_t late_inputs = 0;
  std::uint64_t lost_inputs = 0;

  RoomCounts& operator+=(const RoomCounts& other) {
    player_ticks += other.player_ticks;
    snapshots += other.snapshots;
    late_inputs += other.late_inputs;
    lost_inputs += other.lost_inputs;
    return *this;
  }
};

}  // namespace foothold
