// How far a box can go along one axis. The stop lies on the swept path, so it is never inside anything.
#pragma once

#include "shared/controller/sensing/surroundings.hpp"

namespace foothold {

struct Hit {
  Length distance;                ///< How far it can go; never negative.
  PieceId piece = PieceId::none;  ///< What it meets there, if anything.
  Length ledge{};  ///< Sideways: how far above the feet the way goes on. Zero at a walkable slope.
  Box box{};       ///< Where `piece` is.

  [[nodiscard]] bool blocked() const { return piece != PieceId::none; }
  [[nodiscard]] bool at_slope() const { return blocked() && ledge == Length{}; }
};

/// Arriving exactly at an obstacle does not count as being blocked by it.
Hit sweep_across(const Surroundings& around, const Box& body, int direction, Length distance);
Hit sweep_up(const Surroundings& around, const Box& body, Length distance);

/// How near a wall has to be to count.
inline constexpr Length kWallReach{1'312};  // 0.02 m

/// The wall within reach on one side; not `blocked()` when there is none.
Hit find_wall(const Surroundings& around, const Box& body, int direction);

struct Wall {
  int side = 0;  ///< -1 left, 1 right, 0 when there is none.
  PieceId piece = PieceId::none;
};

/// The wall that the character faces, or else the one behind it.
Wall wall_beside(const Surroundings& around, const Box& body);

/// A solid face within 10 degrees of upright.
constexpr bool is_wall(const Piece& piece) {
  return piece.role == Role::solid && (piece.slant == 0 || piece.angle() >= kDegree * 80);
}

}  // namespace foothold
