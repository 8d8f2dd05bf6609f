#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// Puts a grounded character back on its feet after platforms have moved it off its seat: down the slope
/// that it was pushed along, or down a steep face to its foot. Otherwise it would fall and land by turns.
void regain_footing(Character& character);

}  // namespace foothold
