#include "shared/simulation/controller/sensing/movers.hpp"

#include "shared/simulation/math/fixed.hpp"

namespace foothold {

Position relative_travel(const Surroundings& around, const Box& box, Tick when, Position ride) {
  Position furthest{};
  if (ride == Position{} && !around.may_have_movers(box)) return furthest;
  around.for_each_that_passes(kObstacles, box, [&](const Piece& piece) {
    if (!overlaps(piece.moved(around.offset_before(piece, when)), box)) return;
    const Position travel = around.travel(piece, around.now - 1) - ride;
    furthest = {std::max(furthest.x, abs(travel.x)), std::max(furthest.y, abs(travel.y))};
  });
  return furthest;
}

}  // namespace foothold
