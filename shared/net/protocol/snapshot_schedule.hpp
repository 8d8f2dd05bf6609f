#pragma once

#include <cstdint>

#include "foothold/units.hpp"

namespace foothold {

/// The ticks after which a room sends its regular snapshots.
struct SnapshotSchedule {
  int tick_rate = 0;
  int snapshot_rate = 0;
  int phase = 0;  ///< In ticks. It staggers the room's snapshots against those of other rooms.

  /// How many are due after the ticks that follow `before`, up to `last`.
  [[nodiscard]] constexpr std::int64_t count_between(Tick before, Tick last) const {
    return count_by(last) - count_by(before);
  }
  [[nodiscard]] constexpr bool is_due(Tick tick) const { return count_between(tick - 1, tick) > 0; }
  /// From some origin.
  [[nodiscard]] constexpr std::int64_t count_by(Tick tick) const {
    return (tick.count + tick_rate + phase) * snapshot_rate / tick_rate;
  }
};

}  // namespace foothold
