// What water and zones do to a tick.
#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// Before its move: sets its gravity, its wind and whether it is in water.
void feel_regions(Character& character);
/// Takes it off the ground if the wind blows upward hard enough.
void rise_on_updraft(Character& character);

/// Whether there is water so far from its centre, once the water has taken it along.
bool has_water_at(const Character& character, Position offset);
/// Whether it swims near enough to the surface to jump out.
bool is_afloat(const Character& character);
/// After its move: notes and reports whether it is in water, and returns that.
bool note_water(Character& character);

}  // namespace foothold
