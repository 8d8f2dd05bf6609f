// Belts and wind on the ground. Both are part of the character's one walk, and so follow slopes and steps as
// that does, but neither is part of its speed, so it does not brake them away.
#pragma once

#include "shared/simulation/controller/motion/walk.hpp"

namespace foothold {

Walk walk_adrift(Character& character, const Ground& from, Speed speed);

/// Walks for a tick at its own `speed`, and at that of any belt and wind.
inline Walk walk_at(Character& character, const Ground& from, Speed speed) {
  if (character.tuning.has_belts || character.wind.x != Speed{}) return walk_adrift(character, from, speed);
  return walk(character, from, in_one_tick(speed));
}

}  // namespace foothold
