#include "shared/simulation/controller/sensing/hazards.hpp"

#include <algorithm>

namespace foothold {
namespace {

struct Span {
  std::int64_t low;
  std::int64_t high;
};

/// The shadow of a box on the normal of `direction`.
Span shadow(const Box& box, Position origin, Position direction) {
  const auto [low, high] =
      std::minmax({cross(direction, box.min - origin), cross(direction, box.max - origin),
                   cross(direction, Position{box.min.x, box.max.y} - origin),
                   cross(direction, Position{box.max.x, box.min.y} - origin)});
  return {low, high};
}

/// They touch unless x, y, the move's normal or the edge's normal separates them.
bool touches_on_the_way(const CompiledWorld& world, const Piece& hazard, const Box& body, Position move) {
  if (!body.swept(move).touches(hazard.box)) return false;
  if (hazard.interior) return world.covers(hazard, body.moved(move));

  const Span own = shadow(body, body.min, move);
  if (hazard.slant == 0) {
    const Span theirs = shadow(hazard.box, body.min, move);
    return theirs.low <= own.high && own.low <= theirs.high;
  }

  const Position start{hazard.box.min.x, hazard.slant > 0 ? hazard.box.min.y : hazard.box.max.y};
  const Position edge{hazard.box.width(), hazard.box.height() * hazard.slant};
  const auto [low, high] = std::minmax({cross(move, start - body.min), cross(move, start + edge - body.min)});
  const Span before = shadow(body, start, edge);
  const Span after = shadow(body.moved(move), start, edge);
  return low <= own.high && own.low <= high && std::min(before.low, after.low) <= 0 &&
         std::max(before.high, after.high) >= 0;
}

}  // namespace

bool touches_still_hazard(const Surroundings& around, Position from, Position to) {
  const Box body = around.tuning.hurt_box_at(from);
  bool touched = false;
  around.for_each(Role::hazard, body.swept(to - from), [&](const Piece& hazard) {
    touched = touched || (!hazard.moving && touches_on_the_way(around.world, hazard, body, to - from));
  });
  return touched;
}

bool touches_moving_hazard(const Surroundings& around, Position from, Position to, Tick tick) {
  const Box body = around.tuning.hurt_box_at(from);
  if (!around.may_have_movers(body.swept(to - from))) return false;
  const CompiledWorld& world = around.world;
  bool touched = false;
  around.for_each_that_passes(Role::hazard, body.swept(to - from), [&](const Piece& hazard) {
    if (touched || !hazard.moving) return;
    const Position before = around.offset_before(hazard, tick);
    const Position travel = around.offset_before(hazard, tick + 1) - before;
    touched = touches_on_the_way(world, hazard.moved(before), body, to - from - travel);
  });
  return touched;
}

}  // namespace foothold
