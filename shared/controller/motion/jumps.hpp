#pragma once

#include "shared/controller/motion/character.hpp"

namespace foothold {

/// Tries a new or kept jump press as a drop, a jump, a wall jump, and else keeps it.
/// True when it sent the character into the air.
bool try_jump_press(Character& character);

}  // namespace foothold
