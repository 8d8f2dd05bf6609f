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
  return amount.raw < 0 ? -amount : amount;
}

/// To nearest, halves away from zero. The divisor is positive.
constexpr std::int64_t divide_rounded(std::int64_t dividend, std::int64_t divisor) {
  return (dividend + (dividend < 0 ? -(divisor / 2) : divisor / 2)) / divisor;
}

/// amount x numerator / denominator, to nearest.
template <class Unit>
constexpr Quantity<Unit> scale(Quantity<Unit> amount, std::int64_t numerator, std::int64_t denominator) {
  return {static_cast<std::int32_t>(divide_rounded(amount.raw * numerator, denominator))};
}

template <class Unit>
constexpr Quantity<Unit> operator*(Quantity<Unit> amount, Ratio ratio) {
  return scale(amount, ratio.raw, kOne.raw);
}

template <class Unit>
constexpr Quantity<Unit> operator/(Quantity<Unit> amount, Ratio ratio) {
  return scale(amount, kOne.raw, ratio.raw);
}

/// `value`, moved towards `target` by at most `step`.
template <class Unit>
constexpr Quantity<Unit> approach(Quantity<Unit> value, Quantity<Unit> target, Quantity<Unit> step) {
  return value + std::clamp(target - value, -step, step);
}

template <class Unit>
constexpr Quantity<Unit> within(Quantity<Unit> value, Quantity<Unit> limit) {
  return std::clamp(value, -limit, limit);
}

inline constexpr int kSpeedStepsPerUnit = kMetrePerTick.raw / kMetre.raw;

constexpr Length in_one_tick(Speed speed) {
  return {static_cast<std::int32_t>(divide_rounded(speed.raw, kSpeedStepsPerUnit))};
}

constexpr Position in_one_tick(Velocity velocity) {
  return {in_one_tick(velocity.x), in_one_tick(velocity.y)};
}

constexpr Speed per_tick(Length distance) { return {distance.raw * kSpeedStepsPerUnit}; }

}  // namespace foothold
