// Levels and settings from a seed, for properties. A seed gives the same ones on every platform.
#pragma once

#include <cstdint>

#include "foothold/level.hpp"
#include "foothold/settings.hpp"

namespace foothold::test {

struct LevelRecipe {
  int shapes = 40;  ///< Besides the room and its floor.
  bool moving = true;
  bool hazards = true;
  bool crowded = false;    ///< Adds a heap of hundreds of tiny shapes.
  bool machinery = false;  ///< Adds tall walls and long rafts that move, kerbs, and slopes under low roofs.
};

/// A room about 24 m by 14 m, with hills, boxes, lines, concave polygons, one-way platforms, ladders and
/// hazards, and four spawn points that are free for a body of `settings`. Half of the coordinates lie on a
/// coarse grid, which makes exact fits and ties common; all are multiples of 1/64 m.
Level random_level(std::uint64_t seed, const Settings& settings = {}, const LevelRecipe& recipe = {});

/// Playable settings: any tick rate, bodies up to 1.2 m by 2 m, and now and then very high speeds.
Settings random_settings(std::uint64_t seed);

}  // namespace foothold::test
