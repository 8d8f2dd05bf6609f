#pragma once

#include "shared/controller/motion/character.hpp"

namespace foothold {

/// Lets this tick's moving platforms carry, push, catch or crush the character.
void follow_platforms(Character& character);

}  // namespace foothold
