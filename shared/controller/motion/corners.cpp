#include "shared/controller/motion/corners.hpp"

#include "shared/controller/sensing/sweep.hpp"
#include "shared/math/fixed.hpp"

namespace foothold {
namespace {

constexpr int kMaxCornerPieces = 16;

/// How far to one side the body must go; more than the nudge if that is no use.
Length way_round(const Surroundings& around, const Box& body, int side, Length rest) {
  const Length limit = around.tuning.corner_nudge;
  Length aside{};
  Length rise = rest;
  for (int met = 0; met < kMaxCornerPieces; ++met) {
    const Hit hit = sweep_up(around, body.moved({aside * side, {}}), rise);
    if (!hit.blocked()) return aside;

    Piece face = around.world.piece(hit.piece);
    face.box = hit.box;
    const bool rises_this_way = face.slant == side;
    if (rises_this_way && is_wall(face)) {
      aside = -gap_to<Axis::x>(face, body.moved({{}, rise}), -side);  // Along an overhanging wall.
    } else {
      aside = side > 0 ? face.box.max.x - body.min.x : body.max.x - face.box.min.x;
      // The end of a sloping ceiling is a corner only if no other piece goes on from there.
      if (rises_this_way) rise = std::max(rise, face.box.max.y - body.max.y + kUnit);
    }
    if (aside > limit || sweep_across(around, body, side, aside).blocked()) break;
  }
  return limit + kUnit;
}

}  // namespace

std::optional<Length> corner_nudge(const Surroundings& around, const Box& body, Length rest) {
  const int facing = around.state.facing;
  const Length ahead = way_round(around, body, facing, rest);
  const Length behind = way_round(around, body, -facing, rest);
  if (std::min(ahead, behind) > around.tuning.corner_nudge) return std::nullopt;
  return (ahead <= behind ? ahead : -behind) * facing;
}

}  // namespace foothold
