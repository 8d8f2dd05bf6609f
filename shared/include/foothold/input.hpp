#pragma once

#include <cstdint>

namespace foothold {

/// A fully tilted axis.
inline constexpr std::int8_t kFullAxis = 100;

/// What a player holds during one tick. A press is a button held now and not on the tick before.
struct Input {
  std::int8_t x = 0;  ///< -100 (left) to 100 (right).
  std::int8_t y = 0;  ///< -100 (down) to 100 (up). Half or more counts as down or up.
  bool jump = false;
  bool dash = false;
  bool grab = false;

  friend constexpr bool operator==(const Input&, const Input&) = default;
};

/// Quantises a stick's -1 to 1. More is clamped, and NaN is 0.
std::int8_t to_axis(double tilt);

}  // namespace foothold
