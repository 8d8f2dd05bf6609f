#pragma once

#include "shared/controller/motion/character.hpp"

namespace foothold {

/// Tries a new or kept jump press as a drop, a jump, a wall jump, and else keeps it.
void jump_if_asked(Character& character);

/// Jumps, whether or not the rules would allow it.
void jump(Character& character);

}  // namespace foothold
