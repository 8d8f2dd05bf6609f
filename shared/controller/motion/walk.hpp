#pragma once

#include "shared/controller/motion/character.hpp"

namespace foothold {

/// The ground that a grounded character stood on when the tick began.
Ground ground_at_start(const Character& character);

struct Walk {
  Position end;
  Ground ground;  ///< Under `end`. It does not support when the walk left the ground.
  PieceId stopped_by = PieceId::none;
  bool at_ledge = false;

  [[nodiscard]] bool stopped() const { return stopped_by != PieceId::none || at_ledge; }
};

/// Moves the character `distance` along the ground, up slopes and low steps, and keeps its feet down.
/// `from` is the ground that it starts on.
Walk walk(Character& character, const Ground& from, Length distance);

/// The same, but it stops before the leading edge ray loses the ground.
Walk walk_to_ledge(Character& character, const Ground& from, Length distance);

/// Leaves the character standing where a walk at `speed` ended, or falling from there. True if it stands.
bool finish_walk(Character& character, const Walk& walked, Speed speed);

}  // namespace foothold
