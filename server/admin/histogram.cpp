#include "server/admin/histogram.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace foothold {

using namespace std::chrono_literals;

Histogram::Histogram(std::vector<Time> bounds) : bounds_(std::move(bounds)), buckets_(bounds_.size() + 1) {}

void Histogram::add(Time time) {
  ++buckets_[std::lower_bound(bounds_.begin(), bounds_.end(), time) - bounds_.begin()];
  ++count_;
  sum_ += time;
  max_ = std::max(max_, time);
}

Time Histogram::quantile(double share) const {
  double rank = share * static_cast<double>(count_);
  for (std::size_t i = 0; i < buckets_.size(); ++i) {
    const auto inside = static_cast<double>(buckets_[i]);
    if (inside > 0 && rank <= inside) {
      const Time low = i == 0 ? Time{} : bounds_[i - 1];
      const Time high = i == bounds_.size() ? max_ : std::min(bounds_[i], max_);
      return low + Time{std::llround(static_cast<double>((high - low).count()) * rank / inside)};
    }
    rank -= inside;
  }
  return max_;
}

Histogram tick_time_histogram() {
  // Renard's R20 series: even ratios in round numbers.
  constexpr std::array kDecade{50us,  56us,  63us,  71us,  80us,  90us,  100us, 112us, 125us, 140us,
                               160us, 180us, 200us, 224us, 250us, 280us, 315us, 355us, 400us, 450us};
  std::vector<Time> bounds{25us};
  for (const int scale : {1, 10, 100}) {
    for (const Time bound : kDecade) bounds.push_back(bound * scale);
  }
  bounds.insert(bounds.end(), {50ms, 100ms, 250ms, 1s});
  return Histogram(std::move(bounds));
}

Histogram round_trip_histogram() {
  return Histogram({25ms, 50ms, 75ms, 100ms, 150ms, 200ms, 300ms, 500ms, 1s});
}

}  // namespace foothold
