#include "shared/simulation/controller/sensing/ray.hpp"

#include <tuple>

#include "shared/simulation/math/exact.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

/// Where the ray crosses the face from `start` to `end`, going against `normal`.
std::optional<Crossing> face_crossing(Position start, Position end, Vector<Ratio> normal, Position from,
                                      Position to) {
  const Position ray = to - from;
  const std::int64_t turn = cross(ray, end - start) < 0 ? -1 : 1;
  const std::int64_t whole = cross(ray, end - start) * turn;
  const std::int64_t along_ray = cross(start - from, end - start) * turn;
  const std::int64_t along_face = cross(start - from, ray) * turn;
  if (whole == 0 || along_ray < 0 || along_ray > whole || along_face < 0 || along_face > whole)
    return std::nullopt;
  if (along_ray == whole) return Crossing{kWholeWay, to, normal};

  const auto share = static_cast<std::int64_t>(binary_fraction(along_ray, whole) >> (64 - kShareBits));
  const auto part = [&](Length length) { return scale(length, share, kWholeWay); };
  return Crossing{share, from + Position{part(ray.x), part(ray.y)}, normal};
}

std::optional<Crossing> piece_crossing(const CompiledWorld& world, const Piece& piece, Position from,
                                       Position to) {
  const Box& box = piece.box;
  // A level ray at the height of the feet runs over the seams of a floor.
  if (from.y == to.y && from.y >= box.max.y) return std::nullopt;
  std::optional<Crossing> found;
  if (piece.slant == 0) {
    found = crossing(box, from, to);
  } else {
    const Position left{box.min.x, piece.slant > 0 ? box.min.y : box.max.y};
    const Position right{box.max.x, piece.slant > 0 ? box.max.y : box.min.y};
    const int side = cross(right - left, to - from) < 0 ? 1 : -1;
    const Vector<Ratio> tangent = world.tangent(piece.id);
    found = face_crossing(left, right, {tangent.y * -piece.slant * side, tangent.x * side}, from, to);
  }
  // An edge has two sides, and a ray that starts on it is leaving unless it goes into the polygon.
  const bool is_edge = piece.slant != 0 || box.width() == Length{} || box.height() == Length{};
  if (found && is_edge && found->share == 0 && sign(found->normal.y) != (piece.underside ? -1 : 1))
    return std::nullopt;
  return found;
}

}  // namespace

std::optional<Crossing> crossing(const Box& box, Position from, Position to) {
  const Vector<int> heading{sign(to.x - from.x), sign(to.y - from.y)};
  const Box start{from, from};
  if (box.overlaps_along<Axis::x>(start) && box.overlaps_along<Axis::y>(start)) {
    return Crossing{
        0, from,
        heading.y != 0 ? Vector<Ratio>{{}, kOne * -heading.y} : Vector<Ratio>{kOne * -heading.x, {}}};
  }
  // Only the two faces that are turned towards it can be first, and it meets both only at their corner.
  const Length x = heading.x > 0 ? box.min.x : box.max.x;
  const Length y = heading.y > 0 ? box.min.y : box.max.y;
  const std::optional<Crossing> level =
      face_crossing({box.min.x, y}, {box.max.x, y}, {{}, kOne * -heading.y}, from, to);
  return level ? level : face_crossing({x, box.min.y}, {x, box.max.y}, {kOne * -heading.x, {}}, from, to);
}

std::optional<Crossing> box_crossing(const CompiledWorld& world, const Piece& piece, Position half,
                                     Position from, Position to) {
  const auto grown = [half](const Box& box) { return Box{box.min - half, box.max + half}; };
  if (half == Position{}) return piece_crossing(world, piece, from, to);
  if (piece.slant == 0) {
    Piece larger = piece;
    larger.box = grown(piece.box);
    return piece_crossing(world, larger, from, to);
  }

  // A corner meets the edge, on either side of it, or a side meets one of its ends.
  const Position corner{half.x, half.y * -piece.slant};
  const Position left{piece.box.min.x, piece.slant > 0 ? piece.box.min.y : piece.box.max.y};
  const Position right{piece.box.max.x, piece.slant > 0 ? piece.box.max.y : piece.box.min.y};
  std::optional<Crossing> first;
  for (const std::optional<Crossing>& found :
       {piece_crossing(world, piece.moved(corner), from, to),
        piece_crossing(world, piece.moved(Position{} - corner), from, to),
        crossing(grown({left, left}), from, to), crossing(grown({right, right}), from, to)}) {
    if (found && (!first || found->share < first->share)) first = found;
  }
  return first;
}

std::optional<RayHit> first_solid(const CompiledWorld& world, const ShapeSwitches* switches, Position from,
                                  Position to, Tick tick) {
  from = inside_the_rim(from);
  to = inside_the_rim(to);
  std::optional<RayHit> hit;
  std::tuple<std::int64_t, PieceId> nearest;
  world.for_each_piece(box_around(from, to), [&](const Piece& piece) {
    if (piece.role != Role::solid || (switches != nullptr && !switches->is_on(piece.shape, tick - 1))) return;
    const std::optional<Crossing> found =
        piece_crossing(world, piece.moved(world.offset_before(piece, tick, switches)), from, to);
    if (!found || (hit && std::tuple(found->share, piece.id) > nearest)) return;
    nearest = {found->share, piece.id};
    hit = {found->position, found->normal, piece.shape, piece.surface};
  });
  return hit;
}

}  // namespace foothold
