// Roots and angles, in integers: the platform's own differ in their last bits.
#pragma once

#include <cstdint>

#include "foothold/units.hpp"

namespace foothold {

/// Rounded down. The root is under 2^31.
std::int64_t square_root(std::int64_t square);

/// The length of (a, b), rounded down. Both are under 2^62.
std::uint64_t hypotenuse(std::uint64_t a, std::uint64_t b);

/// The first 64 binary places of numerator / denominator. The denominator is under 2^63.
std::uint64_t binary_fraction(std::uint64_t numerator, std::uint64_t denominator);

/// The angle of a face that climbs `rise` over `run`. Neither is negative, and one is positive.
Angle incline(Length run, Length rise);

/// The cosine and sine of that angle.
Vector<Ratio> tangent_of(Length run, Length rise);

/// The rise per metre of the steepest face whose `incline` is `angle` (under 89 degrees).
Ratio gradient_of(Angle angle);

}  // namespace foothold
