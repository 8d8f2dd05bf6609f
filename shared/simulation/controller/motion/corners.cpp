#include "shared/simulation/controller/motion/corners.hpp"

#include "shared/simulation/controller/sensing/sweep.hpp"

namespace foothold {
namespace {

constexpr int kMaxCornerPieces = 16;

}  // namespace

Length way_round(const Surroundings& around, const Box& body, int side, Length rest) {
  const Length limit = around.tuning.corner_nudge;
  const int direction = sign(rest);
  Length aside{};
  Length ahead = abs(rest);
  for (int met = 0; met < kMaxCornerPieces; ++met) {
    const Box nudged = body.moved({aside * side, {}});
    const Hit hit = direction > 0 ? sweep_up(around, nudged, ahead) : sweep_down(around, nudged, ahead);
    if (!hit.blocked()) return aside;

    Piece face = around.world.piece(hit.piece);
    face.box = hit.box;
    const bool opens_this_way = face.slant == side * direction;
    if (opens_this_way && is_wall(face)) {
      aside = -gap_to<Axis::x>(face, body.moved({{}, ahead * direction}), -side);  // Along a leaning wall.
    } else {
      aside = side > 0 ? face.box.max.x - body.min.x : body.max.x - face.box.min.x;
      // The end of a sloping face is a corner only if no other piece goes on from there.
      const Length far_end = direction > 0 ? face.box.max.y - body.max.y : body.min.y - face.box.min.y;
      if (opens_this_way) ahead = std::max(ahead, far_end + kUnit);
    }
    if (aside > limit || sweep_across(around, body, side, aside).blocked()) break;
  }
  return limit + kUnit;
}

}  // namespace foothold
