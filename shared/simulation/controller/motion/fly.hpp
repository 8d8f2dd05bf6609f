#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// How far its velocity and the wind would take it in this tick, with nothing in the way.
Position flight_of(const Character& character);

/// Moves an airborne character by its velocity: along walls, round ceiling corners, down steep faces, and
/// onto the ground.
void fly(Character& character);

/// Changes an airborne character's velocity by one tick of steering and gravity.
void steer_and_fall(Character& character, Speed max_fall);

}  // namespace foothold
