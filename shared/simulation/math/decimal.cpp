#include "shared/simulation/math/decimal.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <string>

#include "foothold/error.hpp"
#include "foothold/input.hpp"
#include "shared/simulation/math/fixed.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

bool is_nan(double value) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return (bits << 1) > 0xFFE0'0000'0000'0000;
}

void check_within(Point point, int limit, const char* unit) {
  if (in_range(point.x, -limit, limit) && in_range(point.y, -limit, limit)) return;
  throw InputError({}, "(" + number_text(point.x) + ", " + number_text(point.y) + ") is out of range: -" +
                           std::to_string(limit) + " to " + std::to_string(limit) + unit);
}

}  // namespace

bool in_range(double value, double min, double max) { return !is_nan(value) && value >= min && value <= max; }

void check_range(std::string_view place, double value, double min, double max) {
  if (in_range(value, min, max)) return;
  throw InputError(std::string(place),
                   number_text(value) + " is out of range: " + number_text(min) + " to " + number_text(max));
}

std::int64_t to_millionths(double value) { return std::llround(value * kMillion); }

Length to_length(double metres) { return {static_cast<std::int32_t>(std::llround(metres * kMetre.raw))}; }

Ratio to_ratio(double value) { return scale(kOne, to_millionths(value), kMillion); }

Speed to_speed(double metres_per_second, int tick_rate) {
  return scale(kMetrePerTick, to_millionths(metres_per_second), kMillion * tick_rate);
}

int to_ticks(double seconds, int tick_rate) {
  return static_cast<int>(divide_rounded(to_millionths(seconds) * tick_rate, kMillion));
}

Position to_position(Point metres) {
  check_within(metres, kMaxCoordinate, " m");
  return {to_length(metres.x), to_length(metres.y)};
}

Velocity to_velocity(Point metres_per_second, int tick_rate) {
  check_within(metres_per_second, kMaxSpeed, " m/s");
  if (tick_rate < 20 || tick_rate > 240) throw InputError("tick_rate", "out of range: 20 to 240");
  return {to_speed(metres_per_second.x, tick_rate), to_speed(metres_per_second.y, tick_rate)};
}

std::uint16_t to_aim(Point direction) {
  if (is_nan(direction.x) || is_nan(direction.y) || direction == Point{}) return 0;
  return static_cast<std::uint16_t>(
      std::llround(std::atan2(direction.y, direction.x) / std::numbers::pi * 0x8000));
}

std::int8_t to_axis(double tilt) {
  if (is_nan(tilt)) return 0;
  return static_cast<std::int8_t>(std::llround(std::clamp(tilt, -1.0, 1.0) * kFullAxis));
}

}  // namespace foothold
