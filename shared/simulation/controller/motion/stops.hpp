// A walk that is stopped by something which moves, as seen from the ground. If it lost all of its speed, it
// would fall behind and be stopped again, over and over.
#pragma once

#include "shared/simulation/controller/motion/character.hpp"
#include "shared/simulation/controller/motion/walker.hpp"

namespace foothold {

bool is_stopped_by_a_body(const Character& character, const Walk& walked, int direction);

/// What is left of `speed` when a walk has just been stopped: enough to keep up with an obstacle that moves
/// away, or that a belt or the wind takes it from.
Speed speed_after_stop(const Character& character, const Walk& walked, Speed speed);

/// Whether the character, which that walk has left standing, goes on running against the obstacle.
bool is_stop_moving(const Character& character, const Walk& walked);

}  // namespace foothold
