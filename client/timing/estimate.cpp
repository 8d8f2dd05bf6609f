#include "client/timing/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace foothold {
namespace {

constexpr std::size_t kStraysToLeap = 3;
constexpr double kJitterGain = 1.0 / 32;

}  // namespace

void Estimate::add(double sample) {
  if (known()) jitter_ += (std::min(std::abs(sample - samples_[0]), leap_ / 2) - jitter_) * kJitterGain;
  strays_ = known() && std::abs(sample - level_) > leap_ ? strays_ + 1 : 0;
  std::copy_backward(samples_.begin(), samples_.end() - 1, samples_.end());
  samples_[0] = sample;
  count_ = std::min(count_ + 1, strays_ >= kStraysToLeap ? kStraysToLeap : samples_.size());

  auto sorted = samples_;
  std::fill(sorted.data() + count_, sorted.data() + sorted.size(), HUGE_VAL);  // Unused places sort last.
  std::sort(sorted.begin(), sorted.end());
  const std::size_t trimmed = (count_ + 1) / 4;
  level_ = std::accumulate(sorted.data() + trimmed, sorted.data() + count_ - trimmed, 0.0) /
           static_cast<double>(count_ - 2 * trimmed);
}

}  // namespace foothold
