// The one door from floating point into the simulation. Each conversion is a single multiplication and a
// rounding, which every platform does alike, even under -ffast-math.
#pragma once

#include <cstdint>
#include <string_view>

#include "foothold/units.hpp"

namespace foothold {

inline constexpr std::int64_t kMillion = 1'000'000;

/// False for NaN, whatever the compiler assumes.
bool in_range(double value, double min, double max);
/// Throws `InputError` at `place` unless it is.
void check_range(std::string_view place, double value, double min, double max);

/// Decimals as people write them, exactly. The value is under a million in size.
std::int64_t to_millionths(double value);
constexpr double from_millionths(std::int64_t millionths) {
  return static_cast<double>(millionths) / kMillion;
}

/// These round to nearest. The result must fit.
Length to_length(double metres);
Ratio to_ratio(double value);
Speed to_speed(double metres_per_second, int tick_rate);
int to_ticks(double seconds, int tick_rate);

}  // namespace foothold
