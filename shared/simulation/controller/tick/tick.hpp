#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// One tick of one character.
void run_tick(Character& character);

/// A box that holds nearly everything that this tick will ask about.
Box likely_reach(const CharacterState& state, const Tuning& tuning);

}  // namespace foothold
