#pragma once

#include <cstdint>
#include <string_view>

#include "foothold/gizmos.hpp"
#include "foothold/network.hpp"

namespace foothold::play {

using Colour = GizmoColour;

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

constexpr Colour faded(Colour colour, double opacity) {
  colour.alpha = static_cast<std::uint8_t>(colour.alpha * opacity);
  return colour;
}

constexpr Colour mixed(Colour from, Colour to, double share) {
  const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
          mix(from.alpha, to.alpha)};
}

inline constexpr Colour kInk = rgb(0x12162A);
inline constexpr Colour kPaper = rgb(0xEEF1FA);
inline constexpr Colour kMuted = rgb(0x98A1BF);
inline constexpr Colour kGood = rgb(0x6BE08A);
inline constexpr Colour kWarning = rgb(0xFFC857);
inline constexpr Colour kDanger = rgb(0xFF5468);
inline constexpr Colour kAccent = rgb(0x6CB8FF);
inline constexpr Colour kWater = rgb(0x2F8FEF);
inline constexpr Colour kInvertedTint = rgb(0xD77BFF);

/// The six standard surfaces look like what they are. Any other name always gets the same colour.
Colour surface_colour(std::string_view name);
Colour player_colour(PlayerId player);

}  // namespace foothold::play
