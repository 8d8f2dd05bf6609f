#pragma once

#include "shared/simulation/controller/motion/character.hpp"
#include "shared/simulation/controller/motion/walker.hpp"

namespace foothold {

/// The ground that a grounded character stood on when the tick began.
Ground ground_at_start(const Character& character);

/// Moves the character `distance` along the ground, up slopes and low steps, and keeps its feet down.
/// `from` is the ground that it starts on. With `stop_at_ledge`, only a dash or a drift goes over one.
Walk walk(Character& character, const Ground& from, Length distance);

/// Leaves the character standing where a walk at `speed` ended, or falling from there. True if it stands.
bool finish_walk(Character& character, const Walk& walked, Speed speed);

}  // namespace foothold
