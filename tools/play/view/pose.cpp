#include "tools/play/view/pose.hpp"

#include <cmath>

namespace foothold::play {
namespace {

Pose teeter(const GroundReport& ground, int facing, double seconds) {
  const double turn = seconds * 13;
  const Point windmill{0.16 * std::cos(turn), 0.2 * std::sin(turn)};
  return {.facing = ground.near_edge ? static_cast<int>(ground.edge) : facing,
          .lean = (ground.near_edge ? 0.3 : 0) + 0.2 * std::sin(seconds * 6),
          .hands = {Point{-0.8, 0.68} + windmill, Point{0.95, 0.68} - windmill},
          .feet = {{{-0.2, 0}, {0.55, 0.14}}},
          .gaze = {0.18, -0.09}};
}

Pose run(int facing, double x) {
  // By distance, so that the feet do not skate.
  const double turn = x * facing * 3.6;
  const double swing = std::sin(turn);
  const double lift = 0.12 * std::cos(turn);
  return {.facing = facing,
          .lean = 0.2,
          .stretch = 0.97 + 0.03 * std::abs(swing),
          .hands = {{{0.1 + 0.75 * swing, 0.38}, {0.1 - 0.75 * swing, 0.38}}},
          .feet = {{{-0.55 * swing, std::max(-lift, 0.0)}, {0.55 * swing, std::max(lift, 0.0)}}}};
}

Pose climb(double y) {
  const double reach = 0.1 * std::sin(y * 7);
  return {.hands = {{{-0.6, 0.85 + reach}, {0.6, 0.85 - reach}}},
          .feet = {{{-0.3, 0.08 - reach * 0.8}, {0.3, 0.08 + reach * 0.8}}},
          .shows_face = false};
}

/// In a body that is already low.
Pose crouch(int facing, double x) {
  const double swing = 0.25 * std::sin(x * facing * 7);
  return {.facing = facing,
          .lean = 0.1,
          .hands = {{{-0.6, 0.25}, {0.72 - swing / 2, 0.16}}},
          .feet = {{{-0.3 - swing, 0}, {0.25 + swing, 0}}},
          .gaze = {0.16, -0.1}};
}

/// It treads water, or leans into its strokes.
Pose swim(int facing, bool moves, double seconds) {
  const double turn = seconds * (moves ? 8 : 4);
  const Point stroke{0.3 * std::cos(turn), -0.12 * std::sin(turn)};
  const double kick = 0.2 * std::sin(turn * 1.5);
  const double trail = moves ? -0.55 : 0;
  return {.facing = facing,
          .lean = moves ? 0.55 : 0.05,
          .stretch = moves ? 0.92 : 1,
          .hands = {Point{moves ? -0.6 : -0.85, 0.52} - stroke, Point{moves ? 1.05 : 0.85, 0.55} + stroke},
          .feet = {{{trail - 0.2 + kick, 0.08}, {trail + 0.2 - kick, 0}}}};
}

}  // namespace

Pose pose_of(const PlayerView& player, double seconds) {
  const GroundReport& ground = player.ground;
  const int facing = player.state.facing < 0 ? -1 : 1;
  const int wall = ground.wall == Side::none ? facing : static_cast<int>(ground.wall);
  const double phase = seconds + static_cast<double>(static_cast<std::uint64_t>(player.id) % 64) * 0.7;
  if (player.state.crouched != 0 && (player.state.mode == Mode::jump || player.state.mode == Mode::fall))
    return crouch(facing, 0);
  switch (player.state.mode) {
    case Mode::crouch:
      // A belt or a platform moves it without a step.
      return crouch(facing, player.state.velocity.x == Speed{} ? 0 : player.position.x);
    case Mode::swim:
      return swim(facing, player.state.velocity.x != Speed{}, phase);
    case Mode::idle:
      if (ground.near_edge || ground.over_void) return teeter(ground, facing, phase);
      return {.facing = facing, .stretch = 0.985 + 0.015 * std::sin(phase * 3), .gaze = {0.03, 0}};
    case Mode::run:
      return run(facing, player.position.x);
    case Mode::jump:
      return {facing, 0.08, 1.06, {{{-0.7, 0.35}, {0.85, 0.95}}}, {{{-0.4, 0}, {0.4, 0.14}}}, {0.16, 0.04}};
    case Mode::wall_slide:
      return {wall, -0.25, 1, {{{-0.9, 0.45}, {0.52, 0.92}}}, {{{0.1, 0}, {0.48, 0.1}}}, {-0.12, -0.05}};
    case Mode::wall_grab:
      return {wall, -0.1, 0.95, {{{0.5, 1}, {0.5, 0.7}}}, {{{0.48, 0.2}, {0.48, 0.03}}}, {0.18, 0.05}};
    case Mode::dash:
      return {facing, 0.6, 0.85, {{{-0.8, 0.6}, {-0.6, 0.42}}}, {{{-0.85, 0.16}, {-0.55, 0.02}}}, {0.17, 0}};
    case Mode::climb:
      return climb(player.position.y);
    case Mode::dead:
      return {.facing = facing, .stretch = 0.45, .hands = {{{-0.9, 0.05}, {0.9, 0.05}}}, .shows_face = false};
    default:  // Falling, and any mode without a pose of its own.
      return {facing, -0.06, 1, {{{-0.85, 0.85}, {0.85, 0.85}}}, {{{-0.42, 0.06}, {0.42, 0}}}, {0.14, -0.06}};
  }
}

Pose pushing_pose_of(const PlayerView& player) {
  Pose pose = run(player.state.facing < 0 ? -1 : 1, player.position.x);
  pose.lean = 0;
  pose.hands = {{{0.42, 0.62}, {0.4, 0.48}}};
  for (Point& foot : pose.feet) foot.x = foot.x * 0.8 - 0.1;
  return pose;
}

}  // namespace foothold::play
