#pragma once

#include <array>
#include <cstddef>

namespace foothold {

/// The level and the jitter of a noisy measurement. It shrugs off stray samples, yet follows a step quickly.
class Estimate {
 public:
  /// Three samples in a row that are over `leap` from the level are a new level, not strays.
  explicit Estimate(double leap) : leap_(leap) {}

  void add(double sample);

  [[nodiscard]] bool known() const { return count_ > 0; }
  /// The mean of the middle half of the recent samples.
  [[nodiscard]] double level() const { return level_; }
  /// The mean difference between one sample and the next, which a step hardly moves.
  [[nodiscard]] double jitter() const { return jitter_; }

 private:
  double leap_;
  std::array<double, 12> samples_{};  // Newest first.
  std::size_t count_ = 0;
  std::size_t strays_ = 0;
  double level_ = 0;
  double jitter_ = 0;
};

}  // namespace foothold
