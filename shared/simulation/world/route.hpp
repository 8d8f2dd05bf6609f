#pragma once

#include <cstdint>
#include <vector>

#include "foothold/level.hpp"
#include "shared/simulation/math/box.hpp"

namespace foothold {

/// A compiled `Path`: where a shape is, as a pure function of time.
class Route {
 public:
  /// Throws `InputError`.
  Route(const Path& path, int tick_rate);

  /// The offset just before `tick` runs.
  [[nodiscard]] Position offset_before(Tick tick) const;
  /// How many ticks it takes to reach the last offset. Zero if it never moves.
  [[nodiscard]] std::int64_t ticks_to_end() const { return ticks_to_end_; }
  /// The offset so many ticks from the first, for a shape that stops at the last.
  [[nodiscard]] Position offset_on_the_way(std::int64_t ticks) const;
  /// Holds every offset.
  [[nodiscard]] const Box& range() const { return range_; }
  /// No tick moves it further along an axis.
  [[nodiscard]] Length max_step() const { return max_step_; }

 private:
  struct Waypoint {
    Position offset;
    std::uint32_t progress;  // 0 at the first, 2^31 at the last.
  };

  void make_cycle(const Path& path, int tick_rate);
  void set_progress(const std::vector<std::uint64_t>& travelled);

  // Those of the way out, which the way back retraces, or else those of a whole cycle.
  std::vector<Waypoint> waypoints_;
  bool is_cycle_ = false;
  std::uint64_t first_lap_ = 0;  // The share of a lap that it starts with.
  // The share of a trip there and back, or of a cycle, that a tick covers, in 2^-64. Multiplying it by the
  // tick wraps at each lap, and errs by less than a nanometre a year, so nothing drifts.
  std::uint64_t lap_per_tick_ = 0;
  std::int64_t ticks_to_end_ = 0;
  Box range_;
  Length max_step_;
};

}  // namespace foothold
