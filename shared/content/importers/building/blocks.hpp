#pragma once

#include <cstdint>
#include <vector>

#include "foothold/level.hpp"
#include "shared/simulation/math/box.hpp"

namespace foothold::importers {

/// An upright box. Those of one style differ in nothing but their place.
struct Block {
  Box box;
  std::uint32_t style;
  ShapeKind kind;
};

/// Joins blocks of one style wherever they make a larger box that plays the same. One-way blocks join only
/// side by side, since each has a top of its own; ladders only one above the other, since only the highest
/// has one.
void merge(std::vector<Block>& blocks);

/// Extends `last` by a block that begins at its right, if `merge` would.
bool join_in_row(Block& last, const Block& next);

}  // namespace foothold::importers
