#pragma once

#include <vector>

#include "foothold/contact.hpp"
#include "shared/simulation/controller/sensing/bodies.hpp"

namespace foothold {

/// What projectiles fly through during one tick. Each body has come straight from its start to its end.
struct Airspace {
  const CompiledWorld& world;
  const ShapeSwitches* switches;
  const Bodies& bodies;
  Tick tick;
};

/// Flies each for one tick, and removes those that strike something, run out of ticks or leave the level.
/// `hits` has room for them all.
void fly(std::vector<Projectile>& projectiles, const Airspace& air, std::vector<ProjectileHit>& hits);

}  // namespace foothold
