#include "shared/simulation/world/route.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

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
constexpr double kLongestWait = 3'600;

std::uint64_t nanometres_between(Point a, Point b) {
  const auto apart = [](double from, double to) -> std::uint64_t {
    return std::abs(to_millionths(from) - to_millionths(to)) * 1'000;
  };
  return hypotenuse(apart(a.x, b.x), apart(a.y, b.y));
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

  for (const auto& [key, seconds] : {std::pair("wait ", path.wait), std::pair("phase ", path.phase)}) {
    if (!in_range(seconds, 0, kLongestWait))
      throw InputError({}, key + number_text(seconds) + " is out of range: 0 to 3600 s");
  }

  std::vector<std::uint64_t> travelled;
  std::uint64_t total = 0;
  Point previous = path.offsets.front();
  range_ = {offset_of(previous), offset_of(previous)};
  for (const Point point : path.offsets) {
    const Position offset = offset_of(point);
    total += nanometres_between(point, previous);
    if (total > kMaxNanometres) throw InputError({}, "the path is over 100000 m long");
    travelled.push_back(total);
    waypoints_.push_back({offset, 0});
    range_ = range_.joined({offset, offset});
    previous = point;
  }
  if (total == 0) return;

  set_progress(travelled);
  lap_per_tick_ = binary_fraction(to_millionths(path.speed) * 1'000, 2 * total * tick_rate);
  if (const auto speed = static_cast<std::uint64_t>(to_millionths(path.speed)) * 1'000; speed > 0)
    ticks_to_end_ = static_cast<std::int64_t>((total * tick_rate + speed - 1) / speed);
  max_step_ = in_one_tick(to_speed(path.speed, tick_rate)) + kRoundingSlack;
  if (path.loop || to_millionths(path.wait) > 0 || to_millionths(path.phase) > 0) make_cycle(path, tick_rate);
}

/// A wait is a leg that goes nowhere, as long as the way that its time would cover.
void Route::make_cycle(const Path& path, int tick_rate) {
  std::vector<Point> stops = path.offsets;
  if (!path.loop) {
    stops.insert(stops.end(), path.offsets.rbegin() + 1, path.offsets.rend());
  } else if (offset_of(stops.back()) != offset_of(stops.front())) {
    stops.push_back(path.offsets.front());
  }
  const auto covered_in = [&](double seconds) {
    return static_cast<std::uint64_t>(to_millionths(seconds) * to_millionths(path.speed) / 1'000);
  };

  waypoints_ = {{offset_of(stops.front()), 0}};
  std::vector<std::uint64_t> travelled{0};
  const auto add_leg = [&](Point to, std::uint64_t nanometres) {
    waypoints_.push_back({offset_of(to), 0});
    travelled.push_back(travelled.back() + nanometres);
    if (travelled.back() > 2 * kMaxNanometres)
      throw InputError({}, "with its waits, a cycle takes as long as over 200000 m would");
  };
  for (std::size_t i = 1; i < stops.size(); ++i) {
    if (covered_in(path.wait) > 0) add_leg(stops[i - 1], covered_in(path.wait));
    add_leg(stops[i], nanometres_between(stops[i - 1], stops[i]));
  }
  set_progress(travelled);
  is_cycle_ = true;
  lap_per_tick_ = binary_fraction(to_millionths(path.speed) * 1'000, travelled.back() * tick_rate);
  first_lap_ = binary_fraction(covered_in(path.phase), travelled.back());
}

void Route::set_progress(const std::vector<std::uint64_t>& travelled) {
  const std::uint64_t total = travelled.back();
  for (std::size_t i = 0; i < waypoints_.size(); ++i) {
    waypoints_[i].progress = travelled[i] == total
                                 ? kFarEnd
                                 : static_cast<std::uint32_t>(binary_fraction(travelled[i], total) >> 33);
  }
}

Position Route::offset_on_the_way(std::int64_t ticks) const {
  return ticks > 0 && ticks >= ticks_to_end_ ? waypoints_.back().offset : offset_before({ticks});
}

Position Route::offset_before(Tick tick) const {
  const std::uint64_t lap = static_cast<std::uint64_t>(tick.count) * lap_per_tick_ + first_lap_;
  const auto progress =
      static_cast<std::uint32_t>(((is_cycle_ ? lap / 2 : std::min(lap, 0 - lap)) + (1ULL << 31)) >> 32);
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
