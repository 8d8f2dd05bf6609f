#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// Arrives on `ground` from the air, a wall or a ladder. The character stands there, or bounces off it.
void land(Character& character, const Ground& ground);

}  // namespace foothold
