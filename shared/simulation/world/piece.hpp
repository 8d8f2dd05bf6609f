// Collision knows two things: upright boxes, and slanted edges that run corner to corner across one.
// A body that starts outside a polygon cannot enter without meeting an edge, so concave ones need no cutting.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "foothold/units.hpp"
#include "shared/simulation/math/box.hpp"

namespace foothold {

/// What a piece does. A query names the roles that it wants as a set.
enum class Role : std::uint8_t {
  region = 0,  ///< Of water or a zone. No query for obstacles wants it.
  solid = 1,
  one_way = 2,
  ladder_top = 4,
  ladder = 8,
  hazard = 16,
  solid_interior = 32,  ///< Only placing a body asks for these.
  // These are no part of the level, and have no shape:
  head = 64,   ///< Another character, which is met only from above.
  body = 128,  ///< A crate, or a character whose sides block too. A query for it gets heads as well.
};

inline constexpr std::size_t kRoleCount = 6;

constexpr Role operator|(Role a, Role b) {
  return static_cast<Role>(static_cast<int>(a) | static_cast<int>(b));
}
constexpr bool is_any(Role role, Role set) { return (static_cast<int>(role) & static_cast<int>(set)) != 0; }

inline constexpr Role kPlatforms = Role::one_way | Role::ladder_top;
inline constexpr Role kObstacles = Role::solid | kPlatforms;

struct Piece {
  Box box;
  PieceId id;
  ShapeId shape;
  std::uint16_t incline;  ///< Of a slanted edge, in hundredths of a degree.
  SurfaceId surface;
  Role role;
  std::int8_t slant;  ///< 1 rises to the right, -1 to the left, 0 fills its box.
  bool moving;
  bool droppable : 1;  ///< Never of a solid.
  bool underside : 1;  ///< An edge with its polygon above it.
  bool interior : 1;   ///< It stands for the inside of a polygon, whose edges come just before it.

  [[nodiscard]] constexpr Angle angle() const { return {incline}; }
  [[nodiscard]] constexpr Piece moved(Position by) const {
    Piece piece = *this;
    piece.box = box.moved(by);
    return piece;
  }
};

/// How far a piece reaches along an axis in `direction`, over the stretch that lies in line with `body`.
/// It is rounded outwards, so a body that stops there is never inside.
template <Axis kAxis>
constexpr Length extent(const Piece& piece, const Box& body, int direction) {
  const Length low = along<kAxis>(piece.box.min);
  const Length high = along<kAxis>(piece.box.max);
  if (piece.slant == 0) return direction > 0 ? high : low;

  constexpr Axis kAcross = other(kAxis);
  const Length span = along<kAcross>(piece.box.max) - along<kAcross>(piece.box.min);
  const Length short_of_tip = piece.slant * direction > 0
                                  ? along<kAcross>(piece.box.max) - along<kAcross>(body.max)
                                  : along<kAcross>(body.min) - along<kAcross>(piece.box.min);
  const std::int64_t missed = std::clamp(short_of_tip, Length{}, span).raw;
  const Length lost{static_cast<std::int32_t>(missed * (high - low).raw / span.raw)};
  return direction > 0 ? high - lost : low + lost;
}

/// The height at which feet would rest on the piece.
constexpr Length top_under(const Piece& piece, const Box& body) { return extent<Axis::y>(piece, body, 1); }

/// How far `body` can go in `direction` before it meets a piece in line with it; negative if it is past.
template <Axis kAxis>
constexpr Length gap_to(const Piece& piece, const Box& body, int direction) {
  const Length near = extent<kAxis>(piece, body, -direction);
  return direction > 0 ? near - along<kAxis>(body.max) : along<kAxis>(body.min) - near;
}

/// Touching is no overlap.
constexpr bool overlaps(const Piece& piece, const Box& body) {
  return body.overlaps_along<Axis::x>(piece.box) && gap_to<Axis::y>(piece, body, 1) < Length{} &&
         gap_to<Axis::y>(piece, body, -1) < Length{};
}

/// How far the body's uphill corner is past the top end of a slanted edge; negative while it is on the face.
constexpr Length past_summit(const Piece& piece, const Box& body) {
  return piece.slant > 0 ? body.max.x - piece.box.max.x : piece.box.min.x - body.min.x;
}

/// The side of the line through a slanted edge that a point is on, scaled by the edge's width:
/// up is positive.
constexpr std::int64_t above_line(const Piece& piece, Position point) {
  const Position start{piece.box.min.x, piece.slant > 0 ? piece.box.min.y : piece.box.max.y};
  return cross({piece.box.width(), piece.box.height() * piece.slant}, point - start);
}

}  // namespace foothold
