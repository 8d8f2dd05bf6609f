#pragma once

#include <array>

#include "foothold/client.hpp"

namespace foothold::play {

/// A figure that faces right, in a body of size 1 x 1 with the centre of its feet at the origin.
struct Pose {
  int facing = 1;
  double lean = 0;     ///< How far forwards the top of the body is.
  double stretch = 1;  ///< Of its height.
  /// The far one, then the near one.
  std::array<Point, 2> hands{{{-0.62, 0.3}, {0.62, 0.3}}};
  std::array<Point, 2> feet{{{-0.22, 0}, {0.22, 0}}};
  Point gaze{0.16, 0};  ///< Where the eyes are, from the middle of the face.
  bool shows_face = true;

  friend bool operator==(const Pose&, const Pose&) = default;
};

/// One for each mode, and a teeter for a character that stands near an edge. `seconds` is any clock.
Pose pose_of(const PlayerView& player, double seconds);
/// A run that stays inside the body, where it would lean into what it pushes.
Pose pushing_pose_of(const PlayerView& player);

}  // namespace foothold::play
