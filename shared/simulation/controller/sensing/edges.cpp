#include "shared/simulation/controller/sensing/edges.hpp"

#include "shared/simulation/controller/sensing/one_way.hpp"
#include "shared/simulation/controller/sensing/sweep.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

/// A ray set wider than the body may start inside a hill or a wall, and that is no edge.
bool starts_buried(const Surroundings& around, Position feet, int side) {
  const Length overhang = around.tuning.edge_offset - around.tuning.half_width;
  if (overhang <= Length{}) return false;
  Box soles = around.tuning.body_at(feet);
  soles.max.y = feet.y + kUnit * 2;
  return sweep_across(around, soles, side, overhang).blocked();
}

}  // namespace

bool ray_finds_ground(const Surroundings& around, Position feet, int side) {
  const Tuning& tuning = around.tuning;
  const Length x = feet.x + tuning.edge_offset * side;
  const Box ray{{x, feet.y - tuning.edge_depth}, {x, feet.y}};
  Length highest = ray.min.y;
  bool walkable = false;
  around.for_each(kObstacles | Role::body, ray, [&](const Piece& piece) {
    const Length top = top_under(piece, ray);
    if (top < highest || top > feet.y || !holds(around, piece, ray.grown(kUnit))) return;
    walkable = (walkable && top == highest) || (piece.angle() <= tuning.max_angle && !piece.underside);
    highest = top;
  });
  return walkable || starts_buried(around, feet, side);
}

}  // namespace foothold
