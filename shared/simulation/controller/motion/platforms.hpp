#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// Lets this tick's moving platforms, and the bodies under it, carry, push or catch the character. False when
/// they crush it.
bool follow_platforms(Character& character);

}  // namespace foothold
