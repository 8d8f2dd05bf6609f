// Arithmetic for a tick. Rounding is the same on both sides of zero, so a mirrored level plays mirrored.
#pragma once

#include <algorithm>
#include <cstdint>

#include "foothold/units.hpp"

namespace foothold {

template <class Unit>
constexpr int sign(Quantity<Unit> amount) {
  return static_cast<int>(amount.raw > 0) - static_cast<int>(amount.raw < 0);
}

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

template <class Unit>
constexpr Quantity<Unit> abs(Quantity<Unit> amount) {
  return {std::max(amount.raw, -amount.raw)};
}

namespace detail {

inline constexpr int kExtraSpeedBits = 8;
static_assert(kMetre.raw << kExtraSpeedBits == kMetrePerTick.raw && kOne.raw == 1 << 16);

/// To nearest, halves away from zero. The divisor is positive.
constexpr std::int64_t divide_rounded(std::int64_t dividend, std::int64_t divisor) {
  const std::int64_t away = 1 | dividend >> 63;
  return (dividend + away * (divisor / 2)) / divisor;
}

/// The same by 2^bits, without a branch.
constexpr std::int32_t shift_rounded(std::int64_t dividend, int bits) {
  return static_cast<std::int32_t>((dividend + (std::int64_t{1} << (bits - 1)) + (dividend >> 63)) >> bits);
}

}  // namespace detail

/// amount x numerator / denominator, to nearest. The denominator is positive, and the result must fit.
template <class Unit>
constexpr Quantity<Unit> scale(Quantity<Unit> amount, std::int64_t numerator, std::int64_t denominator) {
  return {static_cast<std::int32_t>(detail::divide_rounded(amount.raw * numerator, denominator))};
}

template <class Unit>
constexpr Quantity<Unit> operator*(Quantity<Unit> amount, Ratio ratio) {
  return {detail::shift_rounded(std::int64_t{amount.raw} * ratio.raw, 16)};
}

/// The ratio is positive.
template <class Unit>
constexpr Quantity<Unit> operator/(Quantity<Unit> amount, Ratio ratio) {
  return scale(amount, kOne.raw, ratio.raw);
}

/// `value`, kept between -`limit` and `limit`.
template <class Unit>
constexpr Quantity<Unit> within(Quantity<Unit> value, Quantity<Unit> limit) {
  return {std::min(std::max(value.raw, -limit.raw), limit.raw)};
}

/// `value`, moved towards `target` by at most `step`.
template <class Unit>
constexpr Quantity<Unit> approach(Quantity<Unit> value, Quantity<Unit> target, Quantity<Unit> step) {
  return value + within(target - value, step);
}

constexpr Length in_one_tick(Speed speed) {
  return {detail::shift_rounded(speed.raw, detail::kExtraSpeedBits)};
}

constexpr Position in_one_tick(Velocity velocity) {
  return {in_one_tick(velocity.x), in_one_tick(velocity.y)};
}

/// The speed that covers `distance`, under 128 m, in one tick.
constexpr Speed per_tick(Length distance) { return {distance.raw * (1 << detail::kExtraSpeedBits)}; }

/// The speed that covers `distance`, up to `kMaxSpeed` metres, in one second.
constexpr Speed per_second(Length distance, int tick_rate) {
  return scale(Speed{distance.raw}, 1 << detail::kExtraSpeedBits, tick_rate);
}

/// Rounded down. The result must be under 32,768 m.
Length length_of(Position vector);

/// The unit vector of an `Input::aim`.
Vector<Ratio> direction_of(std::uint16_t aim);

}  // namespace foothold
