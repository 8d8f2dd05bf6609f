// Arithmetic for a tick. Rounding is the same on both sides of zero, so a mirrored level plays mirrored.
#pragma once

#include <algorithm>
#include <cstdint>

#include "foothold/units.hpp"

namespace foothold {

/// The smallest distance there is: 15 micrometres.
inline constexpr Length kUnit{1};

template <class Unit>
constexpr int sign(Quantity<Unit> amount) {
  return static_cast<int>(amount.raw > 0) - static_cast<int>(amount.raw < 0);
}

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

template <class Unit>
constexpr Quantity<Unit> abs(Quantity<Unit> amount) {
  return {std::max(amount.raw, -amount.raw)};
}

/// To nearest, halves away from zero. The divisor is positive.
constexpr std::int64_t divide_rounded(std::int64_t dividend, std::int64_t divisor) {
  const std::int64_t away = 1 | dividend >> 63;
  return (dividend + away * (divisor / 2)) / divisor;
}

/// The same by 2^bits, without a branch.
constexpr std::int32_t shift_rounded(std::int64_t dividend, int bits) {
  return static_cast<std::int32_t>((dividend + (std::int64_t{1} << (bits - 1)) + (dividend >> 63)) >> bits);
}

/// amount x numerator / denominator, to nearest.
template <class Unit>
constexpr Quantity<Unit> scale(Quantity<Unit> amount, std::int64_t numerator, std::int64_t denominator) {
  return {static_cast<std::int32_t>(divide_rounded(amount.raw * numerator, denominator))};
}

template <class Unit>
constexpr Quantity<Unit> operator*(Quantity<Unit> amount, Ratio ratio) {
  return {shift_rounded(std::int64_t{amount.raw} * ratio.raw, 16)};
}

template <class Unit>
constexpr Quantity<Unit> operator/(Quantity<Unit> amount, Ratio ratio) {
  return scale(amount, kOne.raw, ratio.raw);
}

template <class Unit>
constexpr Quantity<Unit> within(Quantity<Unit> value, Quantity<Unit> limit) {
  return {std::min(std::max(value.raw, -limit.raw), limit.raw)};
}

/// `value`, moved towards `target` by at most `step`.
template <class Unit>
constexpr Quantity<Unit> approach(Quantity<Unit> value, Quantity<Unit> target, Quantity<Unit> step) {
  return value + within(target - value, step);
}

inline constexpr int kExtraSpeedBits = 8;
static_assert(kMetre.raw << kExtraSpeedBits == kMetrePerTick.raw && kOne.raw == 1 << 16);

constexpr Length in_one_tick(Speed speed) { return {shift_rounded(speed.raw, kExtraSpeedBits)}; }

constexpr Position in_one_tick(Velocity velocity) {
  return {in_one_tick(velocity.x), in_one_tick(velocity.y)};
}

constexpr Speed per_tick(Length distance) { return {distance.raw * (1 << kExtraSpeedBits)}; }

}  // namespace foothold
