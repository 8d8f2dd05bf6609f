#pragma once

#include <optional>

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// The move to the right that lets a flight, whose `rise` has been stopped at `feet` by `hit`, go on up and
/// then sideways by `across`. Empty when it has met more than a corner, or would go on into a hazard.
std::optional<Length> nudge_for_rise(const Character& character, Position feet, const Hit& hit, Length rise,
                                     Length across);

}  // namespace foothold
