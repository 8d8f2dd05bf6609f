// Keeping to a wall that moves away. Platforms move before the character does, so such a wall is further
// off when the character looks for it than at the end of any tick.
#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// How much further from `body` a face on one side has come to be this tick, while the body moved by `ride`.
/// Zero if it has not.
Length retreat_of(const Character& character, PieceId face, const Box& body, int side, Position ride);

/// The wall on one side that is within reach, or was until it moved away no faster than a run.
Hit wall_in_reach(const Character& character, int side);

/// The same on the side that the character faces, or else behind it.
Wall wall_in_reach(const Character& character);

}  // namespace foothold
