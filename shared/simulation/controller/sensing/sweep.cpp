#include "shared/simulation/controller/sensing/sweep.hpp"

#include <tuple>

#include "shared/simulation/controller/sensing/one_way.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

/// All that a body covers on a move, but for its flanks: what only touches those is not in the way.
template <Axis kAxis>
Box lane(const Box& body, Length move) {
  const Position flank = shift<other(kAxis)>(kUnit);
  return Box{body.min + flank, body.max - flank}.swept(shift<kAxis>(move));
}

/// A one-way has no sides: only feet that cross its slope from above meet it.
bool stops_feet(const Surroundings& around, const Piece& platform, const Box& body, int direction) {
  return platform.slant == direction && body.min.y >= platform.box.min.y && holds(around, platform, body);
}

template <int kDirection>
Hit sweep_upright(const Surroundings& around, const Box& body, Length distance) {
  Hit hit{distance};
  around.for_each(Role::solid, lane<Axis::y>(body, distance * kDirection), [&](const Piece& piece) {
    const Length gap = gap_to<Axis::y>(piece, body, kDirection);
    if (gap < Length{} || gap > hit.distance || gap == distance) return;
    if (gap < hit.distance || piece.id < hit.piece) hit = {gap, piece.id, {}, piece.box};
  });
  return hit;
}

/// Stops a sweep after `room`, at something too large to get over or round.
void stop_at_limit(Hit& hit, Length room, const Company& company, const Box& body) {
  constexpr Length kVast = kMetre * 32;
  room = std::max(room, Length{});
  if (room < hit.distance) hit = {room, company.limit_piece(), kVast, body.grown(kVast)};
}

}  // namespace

Hit sweep_across(const Surroundings& around, const Box& body, int direction, Length distance) {
  Hit hit{distance};
  std::uint16_t steepest = 0;
  around.for_each(
      kObstacles | Role::body, lane<Axis::x>(body, distance * direction), [&](const Piece& piece) {
        const Length gap = gap_to<Axis::x>(piece, body, direction);
        if (gap < Length{} || gap > hit.distance || gap == distance) return;
        if (!is_any(piece.role, Role::solid | Role::body) && !stops_feet(around, piece, body, direction))
          return;

        // Of pieces met together, the hardest to get past decides.
        const Length ledge = ledge_of(around.tuning, piece, body, direction);
        if (gap == hit.distance &&
            std::tuple(ledge.raw, piece.incline, hit.piece) < std::tuple(hit.ledge.raw, steepest, piece.id)) {
          return;
        }
        hit = {gap, piece.id, ledge, piece.box};
        steepest = piece.incline;
      });
  if (const Company* company = around.company)
    stop_at_limit(hit, company->room_across(body, direction, distance), *company, body);
  return hit;
}

Hit sweep_up(const Surroundings& around, const Box& body, Length distance) {
  Hit hit = sweep_upright<1>(around, body, distance);
  if (const Company* company = around.company)
    stop_at_limit(hit, company->room_above(body, distance), *company, body);
  return hit;
}

Length room_overhead(const Surroundings& around, const Box& body, Length distance) {
  Length room = sweep_up(around, body, distance).distance;
  if (around.company == nullptr) return room;
  around.company->for_each(lane<Axis::y>(body, room), [&](const Piece& other) {
    if (other.box.min.y >= body.max.y) room = std::min(room, other.box.min.y - body.max.y);
  });
  return room;
}

Hit sweep_down(const Surroundings& around, const Box& body, Length distance) {
  return sweep_upright<-1>(around, body, distance);
}

Hit find_wall(const Surroundings& around, const Box& body, int direction, Length reach) {
  // The side of a tile that is buried under a slope is no wall. A face that only passes by buries nothing.
  Hit wall{reach};
  Length nearest_still = reach;
  Length nearest_moving = reach;
  bool moving = false;
  around.for_each(Role::solid, lane<Axis::x>(body, reach * direction), [&](const Piece& piece) {
    const Length gap = gap_to<Axis::x>(piece, body, direction);
    if (gap < Length{} || gap >= reach) return;
    Length& nearest = piece.moving ? nearest_moving : nearest_still;
    nearest = std::min(nearest, gap);
    const bool nearer = gap < wall.distance || (gap == wall.distance && piece.id < wall.piece);
    if (!nearer || !is_wall(piece) || piece.box.height() == Length{}) return;
    wall = {gap, piece.id};
    moving = piece.moving;
  });
  return wall.distance == (moving ? nearest_moving : nearest_still) ? wall : Hit{reach};
}

Wall wall_beside(const Surroundings& around, const Box& body) {
  bool close = false;
  const Box both_sides = lane<Axis::x>(body, kWallReach).swept({-kWallReach, {}});
  around.for_each(Role::solid, both_sides, [&](const Piece& piece) { close = close || is_wall(piece); });
  if (!close) return {};
  for (const int side : {+around.state.facing, -around.state.facing}) {
    const Hit wall = find_wall(around, body, side);
    if (wall.blocked()) return {side, wall.piece, wall.distance};
  }
  return {};
}

}  // namespace foothold
