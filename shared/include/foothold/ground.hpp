// What a character's probes, and a game's rays, find in the level.
#pragma once

#include <cstdint>

#include "foothold/units.hpp"

namespace foothold {

enum class Side : std::int8_t { left = -1, none = 0, right = 1 };

/// What a character's probes find. In the air the normal points against gravity, with no shape and no
/// surface.
struct GroundReport {
  bool grounded = false;
  Vector<Ratio> normal{{}, kOne};
  Angle slope_angle;
  bool on_slope = false;  ///< On ground steeper than one degree.
  ShapeId shape = ShapeId::none;
  SurfaceId surface = SurfaceId::none;
  bool near_edge = false;        ///< Exactly one edge ray finds no ground...
  Side edge = Side::none;        ///< ...this one.
  bool over_void = false;        ///< Neither finds any.
  bool can_drop = false;         ///< Every support is a droppable one-way platform.
  bool passing_through = false;  ///< A one-way platform runs through the body.
  bool can_coyote_jump = false;  ///< A press on the next tick would jump, though the ground is gone.
  Side wall = Side::none;        ///< With walls on both sides, the one that it faces.
  // On a body, `shape` is `none` and one of these says which.
  PlayerId on_character = PlayerId::none;
  ObjectId on_object = ObjectId::none;

  friend constexpr bool operator==(const GroundReport&, const GroundReport&) = default;
};

/// Where a ray first touches a solid.
struct RayHit {
  Position position;
  Vector<Ratio> normal;  ///< It faces the ray's start.
  ShapeId shape = ShapeId::none;
  SurfaceId surface = SurfaceId::none;
};

}  // namespace foothold
