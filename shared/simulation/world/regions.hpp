// A level's water and zones, checked and in integers.
#pragma once

#include <optional>
#include <vector>

#include "shared/simulation/world/piece_index.hpp"

namespace foothold {

struct Region {
  ShapeId shape;
  bool is_water = false;
  Velocity wind{};
  std::optional<Ratio> gravity{};
};

struct Regions {
  std::vector<Region> list;  ///< By shape.
  PieceIndex index;          ///< For each on the body's layers, the piece that is its box or its inside.
  bool any = false;
  bool any_water = false;
  bool any_reverses_gravity = false;
};

}  // namespace foothold
