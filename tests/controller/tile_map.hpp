#pragma once

#include <cstdint>

#include "foothold/level.hpp"

namespace foothold::test {

/// One random cave, with slopes, cliffs, a ceiling, one-way platforms and ladders, built in two ways.
struct TileMap {
  Level merged;
  Level tiled;
};

TileMap random_tile_map(std::uint64_t seed);

}  // namespace foothold::test
