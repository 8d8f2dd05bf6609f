#pragma once

#include <cstdint>
#include <vector>

#include "foothold/network.hpp"

namespace foothold {

/// Counts times in buckets, as Prometheus does.
class Histogram {
 public:
  /// Each bucket's greatest time, rising. One more bucket takes whatever is greater still.
  explicit Histogram(std::vector<Time> bounds);

  void add(Time time);
  /// The time within which `share` (0 to 1) of them fell, interpolated within its bucket.
  [[nodiscard]] Time quantile(double share) const;

  [[nodiscard]] const std::vector<Time>& bounds() const { return bounds_; }
  [[nodiscard]] const std::vector<std::uint64_t>& buckets() const { return buckets_; }
  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] Time sum() const { return sum_; }
  [[nodiscard]] Time max() const { return max_; }

 private:
  std::vector<Time> bounds_;
  std::vector<std::uint64_t> buckets_;
  std::uint64_t count_ = 0;
  Time sum_{};
  Time max_{};
};

/// From 0.05 to 50 ms its bounds are about 12% apart.
Histogram tick_time_histogram();
Histogram round_trip_histogram();

}  // namespace foothold
