#pragma once

#include <optional>

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// How far the character is carried and pushed, over any low steps, while the platforms make this tick's
/// move. Its support takes it along by `ride`. Empty when it is left no room.
std::optional<Position> shove(const Character& character, Position ride);

}  // namespace foothold
