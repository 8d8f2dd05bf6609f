#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// Tries a new or kept jump press as a drop, a jump, a wall jump, an air jump, and else keeps it.
void jump_if_asked(Character& character);

/// Rebounds from the ground that it has just met. A new or kept press drops, or jumps if that is faster.
void bounce_off(Character& character, Speed upward);

/// Jumps, whether or not the rules would allow it.
void jump(Character& character);

}  // namespace foothold
