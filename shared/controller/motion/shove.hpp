#pragma once

#include <optional>

#include "shared/controller/sensing/surroundings.hpp"

namespace foothold {

/// How far `body` is carried and pushed while the platforms move to where `around` has them. `ride` is how
/// far its own support moves. Empty when it is left no room.
std::optional<Position> shove(const Surroundings& around, const Box& body, Position ride);

}  // namespace foothold
