// When a one-way platform or a ladder's top lets feet through from above.
#pragma once

#include "shared/simulation/controller/sensing/surroundings.hpp"

namespace foothold {

/// The ladder that shares area with `box`, or `none`. Of several, the lowest id.
PieceId ladder_in(const Surroundings& around, const Box& box);

/// The exceptions: a drop, a ladder that goes on, a seam in a slope.
bool gives_way(const Surroundings& around, const Piece& platform, const Box& body);

/// Whether an obstacle stops feet that come from on or above it.
inline bool holds(const Surroundings& around, const Piece& piece, const Box& body) {
  if (!is_any(piece.role, kPlatforms)) return true;
  const bool plain = piece.role == Role::one_way && piece.slant == 0 && around.state.drop_ticks == 0 &&
                     around.state.mode != Mode::climb;
  return plain || !gives_way(around, piece, body);
}

}  // namespace foothold
