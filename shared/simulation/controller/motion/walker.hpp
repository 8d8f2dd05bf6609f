#pragma once

#include "shared/simulation/controller/sensing/ground.hpp"

namespace foothold {

struct Walk {
  Position end;
  Ground ground;  ///< Under `end`. It does not support when the walk left the ground.
  PieceId stopped_by = PieceId::none;
  bool at_ledge = false;
  bool hurt = false;  ///< It touched a hazard on the way.

  [[nodiscard]] bool stopped() const { return stopped_by != PieceId::none || at_ledge; }
};

/// Where feet that stand on `from` get by going `distance` along the ground, up slopes and low steps.
/// A `sideways` distance is measured along x instead.
Walk try_walk(const Surroundings& around, Position feet, const Ground& from, Length distance,
              bool sideways = false);

}  // namespace foothold
