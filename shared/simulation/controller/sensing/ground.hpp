#pragma once

#include <cstdint>

#include "shared/simulation/controller/sensing/surroundings.hpp"

namespace foothold {

enum class Contact : std::uint8_t {
  none,
  steep,  ///< A face that the character slides down.
  wedge,  ///< The same, with no room to slide into.
  level,  ///< A flat face, or the tip of any other.
  slope,
};

/// With less room than this to slide into, a character is wedged.
inline constexpr Length kWedgeRoom = kMetre / 256;

/// What the feet meet on their way down.
struct Ground {
  Length distance;  ///< Down to it; all that was asked when there is nothing.
  Contact contact = Contact::none;
  const Piece* piece = nullptr;  ///< The world's own, so at offset zero.
  bool can_drop = false;

  [[nodiscard]] bool supports() const { return contact >= Contact::wedge; }
};

/// How the body's underside would meet a piece.
Contact contact_with(const Piece& piece, const Box& body, const Tuning& tuning);

/// The first thing at most `reach` below the body.
Ground find_ground(const Surroundings& around, const Box& body, Length reach);

/// The direction in which the ground leads to the right, as a unit vector.
inline Vector<Ratio> tangent_of(const Ground& ground, const CompiledWorld& world) {
  if (ground.contact != Contact::slope) return {kOne, {}};
  const Vector<Ratio> tangent = world.tangent(ground.piece->id);
  return {tangent.x, tangent.y * ground.piece->slant};
}

}  // namespace foothold
