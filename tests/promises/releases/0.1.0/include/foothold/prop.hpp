// Props: objects that the server owns, such as coins, shots and crates. No character's tick knows of them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "foothold/units.hpp"

namespace foothold {

/// In one room at a time.
inline constexpr std::size_t kMaxProps = 1'024;

/// Counted up from 1 in each room.
enum class PropId : std::uint32_t { none = 0 };

/// The game's own: a kind, a colour, an owner. It is sent when it changes, without its trailing zeros.
using PropData = std::array<std::uint8_t, 16>;

/// Clients get the position to the nearest 1/256 m and the angle to 1/1,024 of a turn.
struct Prop {
  PropId id = PropId::none;
  Point position{};  ///< Metres, of its centre.
  double angle = 0;  ///< Degrees, anticlockwise. In a client, 0 to 360.
  PropData data{};
};

}  // namespace foothold
