#pragma once

#include "foothold/event.hpp"
#include "foothold/world.hpp"

namespace foothold::play {

/// Where to draw a character from, during the tick that led from `before` to `after` and gave `events`.
/// It leaves out what is no movement: a warp, a teleport, and the shift of a body that changes its height
/// upside down.
Point start_of_blend(const World& world, const CharacterState& before, const CharacterState& after,
                     const Events& events);

}  // namespace foothold::play
