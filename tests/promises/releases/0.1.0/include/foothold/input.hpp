#pragma once

#include <cstdint>

#include "foothold/units.hpp"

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
  std::uint16_t buttons = 0;  ///< Bit n: the game's own button n. The controller ignores these two.
  /// 65,536 to the turn, anticlockwise from the right. Online, a tick gets the player's present aim while
  /// one of `buttons` is held or let go, and otherwise the one before, so that idle aiming is nearly free.
  std::uint16_t aim = 0;

  friend constexpr bool operator==(const Input&, const Input&) = default;
};

/// Quantises a stick's -1 to 1. More is clamped, and NaN is 0.
std::int8_t to_axis(double tilt);
/// Quantises a direction of any length. With none, or NaN, it is 0.
std::uint16_t to_aim(Point direction);

}  // namespace foothold
