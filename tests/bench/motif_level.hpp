// The level of the controller benchmark: a 32 m motif of hills, a block and one-way platforms, repeated
// between two walls.
#pragma once

#include <cstdint>

#include "foothold/level.hpp"

namespace foothold::bench {

enum class Cut : std::uint8_t {
  merged,  ///< A polygon, a box and five lines for each motif.
  cells,   ///< One shape for each 1 m cell.
};

struct Layout {
  Cut cut = Cut::merged;
  int motifs = 8;
  int movers = 0;  ///< Moving platforms, high above the characters.
};

inline constexpr int kCharacters = 256;

/// Its `kCharacters` spawn points are spread over its whole length.
Level motif_level(const Layout& layout);

}  // namespace foothold::bench
