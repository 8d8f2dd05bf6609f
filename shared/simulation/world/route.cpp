#include "shared/simulation/world/route.hpp"

#include <algorithm>
#include <cstdlib>

#include "foothold/error.hpp"
#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/math/exact.hpp"
#include "shared/simulation/math/fixed.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

constexpr std::uint32_t kFarEnd = 1U << 31;
constexpr std::uint64_t kMaxNanometres = 100'000 * 1'000'000'000ULL;
constexpr Length kRoundingSlack{16};

std::uint64_t nanometres_between(double a, double b) {
  return std::abs(to_millionths(a) - to_millionths(b)) * 1'000;
}

/// By way of millionths, which is what a client receives.
Position offset_of(Point point) {
  constexpr int kReach = 2 * kMaxCoordinate;
  if (!in_range(point.x, -kReach, kReach) || !in_range(point.y, -kReach, kReach)) {
    throw InputError({}, "an offset is out of range: -32000 to 32000 m");
  }
  return {scale(kMetre, to_millionths(point.x), kMillion), scale(kMetre, to_millionths(point.y), kMillion)};
}

}  // namespace

Route::Route(const Path& path, int tick_rate) {
  if (path.offsets.empty()) throw InputError({}, "a path needs offsets");
  if (!in_range(path.speed, 0, kMaxSpeed)) {
    throw InputError({}, "speed " + number_text(path.speed) + " is out of range: 0 to 300 m/s");
  }

  std::vector<std::uint64_t> travelled;
  std::uint64_t total = 0;
  Point previous = path.offsets.front();
  range_ = {offset_of(previous), offset_of(previous)};
  for (const Point point : path.offsets) {
    const Position offset = offset_of(point);
    total += hypotenuse(nanometres_between(point.x, previous.x), nanometres_between(point.y, previous.y));
    if (total > kMaxNanometres) throw InputError({}, "the path is over 100000 m long");
    travelled.push_back(total);
    waypoints_.push_back({offset, 0});
    range_ = range_.joined({offset, offset});
    previous = point;
  }
  if (total == 0) return;

  for (std::size_t i = 0; i < waypoints_.size(); ++i) {
    waypoints_[i].progress = travelled[i] == total
                                 ? kFarEnd
                                 : static_cast<std::uint32_t>(binary_fraction(travelled[i], total) >> 33);
  }
  lap_per_tick_ = binary_fraction(to_millionths(path.speed) * 1'000, 2 * total * tick_rate);
  if (const auto speed = static_cast<std::uint64_t>(to_millionths(path.speed)) * 1'000; speed > 0)
    ticks_to_end_ = static_cast<std::int64_t>((total * tick_rate + speed - 1) / speed);
  max_step_ = in_one_tick(to_speed(path.speed, tick_rate)) + kRoundingSlack;
}

Position Route::offset_on_the_way(std::int64_t ticks) const {
  return ticks > 0 && ticks >= ticks_to_end_ ? waypoints_.back().offset : offset_before({ticks});
}

Position Route::offset_before(Tick tick) const {
  const std::uint64_t lap = static_cast<std::uint64_t>(tick.count) * lap_per_tick_;
  const auto progress = static_cast<std::uint32_t>((std::min(lap, 0 - lap) + (1ULL << 31)) >> 32);
  const auto next = std::partition_point(waypoints_.begin(), waypoints_.end(), [&](const Waypoint& waypoint) {
    return waypoint.progress <= progress;
  });
  const Waypoint& last = *(next - 1);
  if (next == waypoints_.end()) return last.offset;

  const Position leg = next->offset - last.offset;
  const std::int64_t done = progress - last.progress;
  const std::int64_t whole = next->progress - last.progress;
  return last.offset + Position{scale(leg.x, done, whole), scale(leg.y, done, whole)};
}

}  // namespace foothold
