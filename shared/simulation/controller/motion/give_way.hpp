#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// In a room with contact, after its own move: shoves the character into its limits, as far as solids allow.
void give_way(Character& character);

}  // namespace foothold
