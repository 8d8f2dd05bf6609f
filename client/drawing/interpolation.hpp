// Between the simulation and the screen. Nothing here ever reaches a state.
#pragma once

#include <cmath>

#include "foothold/network.hpp"
#include "foothold/world.hpp"

namespace foothold {

inline Point blend(Position from, Position to, double share) {
  const Point start = to_metres(from);
  const Point move = to_metres(to) - start;
  return {start.x + move.x * share, start.y + move.y * share};
}

inline Tick whole_tick(double clock) { return {static_cast<std::int64_t>(std::floor(clock))}; }

/// A moving shape's offset at a moment between two ticks.
inline Point offset_at(const World& world, ShapeId shape, double clock) {
  const Tick tick = whole_tick(clock);
  return blend(world.offset(shape, tick), world.offset(shape, tick + 1), clock - std::floor(clock));
}

/// The moment that a frame shows.
struct FrameTime {
  double others;  ///< In ticks.
  double world;   ///< Platforms are drawn in step with the own character.
  Time elapsed;   ///< Since the last frame.
};

}  // namespace foothold
