#pragma once

#include <cstdint>
#include <optional>

#include "foothold/ground.hpp"
#include "foothold/switches.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

inline constexpr int kShareBits = 30;
inline constexpr std::int64_t kWholeWay = std::int64_t{1} << kShareBits;

/// Where a ray meets something.
struct Crossing {
  std::int64_t share;  ///< Of `kWholeWay`, rounded down.
  Position position;
  Vector<Ratio> normal;
};

/// Where a ray within the world's rim first touches a box; at once if it starts inside.
std::optional<Crossing> crossing(const Box& box, Position from, Position to);

/// Where a box of `half` its size, whose centre goes along the ray, first touches a piece that stands still.
std::optional<Crossing> box_crossing(const CompiledWorld& world, const Piece& piece, Position half,
                                     Position from, Position to);

/// The first solid between two points, just before `tick`. It does not allocate.
std::optional<RayHit> first_solid(const CompiledWorld& world, const ShapeSwitches* switches, Position from,
                                  Position to, Tick tick);

}  // namespace foothold
