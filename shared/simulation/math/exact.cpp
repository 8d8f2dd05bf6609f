#include "shared/simulation/math/exact.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

/// High and low halves; MSVC has no 128-bit integer.
using Wide = std::pair<std::uint64_t, std::uint64_t>;

Wide add(Wide a, Wide b) {
  const std::uint64_t low = a.second + b.second;
  return {a.first + b.first + (low < a.second ? 1 : 0), low};
}

Wide square(std::uint64_t value) {
  const std::uint64_t high = value >> 32;
  const std::uint64_t low = value & 0xFFFF'FFFF;
  const std::uint64_t middle = high * low;
  return add({high * high, low * low}, {middle >> 31, middle << 33});
}

/// The same direction, long enough that rounding no longer matters.
Vector<std::int64_t> magnified(Length run, Length rise) {
  Vector<std::int64_t> direction{run.raw, rise.raw};
  while (std::max(direction.x, direction.y) < (std::int64_t{1} << 32)) direction = direction + direction;
  return direction;
}

/// atan(2^-n), in millionths of a degree.
constexpr std::array<std::int32_t, 24> kCordicAngles{
    45'000'000, 26'565'051, 14'036'243, 7'125'016, 3'576'334, 1'789'911, 895'174, 447'614,
    223'811,    111'906,    55'953,     27'976,    13'988,    6'994,     3'497,   1'749,
    874,        437,        219,        109,       55,        27,        14,      7};

}  // namespace

std::int64_t square_root(std::int64_t square) {
  std::int64_t root = std::int64_t{1} << 31;
  while (root * root > square) root = (root + square / root) / 2;  // Newton's method.
  return root;
}

std::uint64_t hypotenuse(std::uint64_t a, std::uint64_t b) {
  const Wide target = add(square(a), square(b));
  std::uint64_t low = std::max(a, b);
  std::uint64_t high = a + b;
  while (low < high) {
    const std::uint64_t middle = high - (high - low) / 2;
    if (square(middle) <= target) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

std::uint64_t binary_fraction(std::uint64_t numerator, std::uint64_t denominator) {
  std::uint64_t remainder = numerator % denominator;
  std::uint64_t places = 0;
  for (int place = 0; place < 64; ++place) {
    remainder *= 2;
    places = places * 2 + (remainder >= denominator ? 1 : 0);
    if (remainder >= denominator) remainder -= denominator;
  }
  return places;
}

Angle incline(Length run, Length rise) {
  // CORDIC: turn the direction onto the x axis by ever smaller known angles.
  Vector<std::int64_t> direction = magnified(run, rise);
  std::int64_t millionths = 0;
  for (std::size_t n = 0; n < kCordicAngles.size(); ++n) {
    const std::int64_t turn = direction.y >= 0 ? 1 : -1;
    direction = {direction.x + turn * (direction.y >> n), direction.y - turn * (direction.x >> n)};
    millionths += turn * kCordicAngles[n];
  }
  return {static_cast<std::int32_t>(divide_rounded(millionths, 1'000'000 / kDegree.raw))};
}

Vector<Ratio> tangent_of(Length run, Length rise) {
  const Vector<std::int64_t> direction = magnified(run, rise);
  const auto length = static_cast<std::int64_t>(hypotenuse(direction.x, direction.y));
  return {scale(kOne, direction.x, length), scale(kOne, direction.y, length)};
}

Length length_of(Position vector) {
  const auto size = [](Length part) { return static_cast<std::uint64_t>(std::abs(std::int64_t{part.raw})); };
  return {static_cast<std::int32_t>(hypotenuse(size(vector.x), size(vector.y)))};
}

Vector<Ratio> direction_of(std::uint16_t aim) {
  constexpr int kQuarter = 1 << 14;
  // CORDIC again: turn the x axis by ever smaller known angles. That lengthens it, so it starts short.
  Vector<std::int64_t> direction{652'032'874, 0};
  std::int64_t millionths = std::int64_t{aim % kQuarter} * 90'000'000 / kQuarter;
  for (std::size_t n = 0; n < kCordicAngles.size(); ++n) {
    const std::int64_t turn = millionths >= 0 ? 1 : -1;
    direction = {direction.x - turn * (direction.y >> n), direction.y + turn * (direction.x >> n)};
    millionths -= turn * kCordicAngles[n];
  }
  for (int quarter = 0; quarter < aim / kQuarter; ++quarter) direction = {-direction.y, direction.x};
  return {{shift_rounded(direction.x, 14)}, {shift_rounded(direction.y, 14)}};
}

Ratio gradient_of(Angle angle) {
  Length low{};
  Length high = kMetre * 64;
  while (low < high) {
    const Length middle = high - (high - low) / 2;
    if (incline(kMetre, middle) <= angle) {
      low = middle;
    } else {
      high = middle - kUnit;
    }
  }
  return {low.raw};
}

}  // namespace foothold
