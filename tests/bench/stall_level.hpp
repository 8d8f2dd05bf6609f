// The world of the busy controller benchmark: a row of small closed stalls, each with one kind of terrain.
#pragma once

#include "foothold/world.hpp"

namespace foothold::bench {

/// A bot that never looks cannot leave its stall, so it keeps meeting what is there. It has `kCharacters`
/// spawn points, four in each stall.
World stall_world();

}  // namespace foothold::bench
