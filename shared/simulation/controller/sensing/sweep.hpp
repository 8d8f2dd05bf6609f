// How far a box can go along one axis. The stop lies on the swept path, so it is never inside anything.
#pragma once

#include "shared/simulation/controller/sensing/surroundings.hpp"

namespace foothold {

/// What rounding can leave between a slope and a foot that it stopped.
inline constexpr Length kRoundingSlack{8};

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
/// Between moves: how far up it is free of solids, and of the bodies over it.
Length room_overhead(const Surroundings& around, const Box& body, Length distance);
/// It meets only solids. `find_ground` also knows one-way platforms.
Hit sweep_down(const Surroundings& around, const Box& body, Length distance);

/// How far above the feet the way goes on, past a piece that stops a move in `direction`.
constexpr Length ledge_of(const Tuning& tuning, const Piece& piece, const Box& body, int direction) {
  const bool walkable = piece.slant == direction && piece.angle() <= tuning.max_angle && !piece.underside;
  return std::max(Length{}, (walkable ? piece.box.min.y : piece.box.max.y) - body.min.y);
}

/// How near a wall has to be to count.
inline constexpr Length kWallReach{1'312};  // 0.02 m

/// The wall within reach on one side; not `blocked()` when there is none.
Hit find_wall(const Surroundings& around, const Box& body, int direction, Length reach = kWallReach);

struct Wall {
  int side = 0;  ///< -1 left, 1 right, 0 when there is none.
  PieceId piece = PieceId::none;
  Length distance{};
};

/// The wall that the character faces, or else the one behind it.
Wall wall_beside(const Surroundings& around, const Box& body);

/// A wall leans by at most tan(10 degrees) = 0.176.
inline constexpr int kRisePerLean = 5;

/// A solid face within 10 degrees of upright.
constexpr bool is_wall(const Piece& piece) {
  return piece.role == Role::solid && (piece.slant == 0 || piece.angle() >= kDegree * 80);
}

}  // namespace foothold
