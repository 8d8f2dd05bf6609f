// Between the simulation and the screen. Nothing here ever reaches a state.
#pragma once

#include <cmath>

#include "foothold/network.hpp"
#include "shared/controller/game/command.hpp"
#include "shared/math/seconds.hpp"

namespace foothold {

inline Point blend(Position from, Position to, double share) {
  const Point start = to_metres(from);
  const Point move = to_metres(to) - start;
  return {start.x + move.x * share, start.y + move.y * share};
}

inline Tick whole_tick(double clock) { return {static_cast<std::int64_t>(std::floor(clock))}; }

/// A moving shape's offset at a moment between two ticks.
inline Point offset_at(const World& world, ShapeId shape, double clock) {
  const Tick tick = whole_tick(clock);
  return blend(world.offset(shape, tick), world.offset(shape, tick + 1), clock - std::floor(clock));
}

/// A character after a tick, and where that tick moved it from.
struct Pose {
  Tick tick;
  CharacterState state;
  GameState game;
  Position from;
  GroundReport ground;
  bool teleported = false;

  /// A character that has come from nowhere.
  static Pose at(Controller& controller, Tick tick, const CharacterState& state, const GameState& game) {
    return {tick, state, game, state.position, controller.report(state, tick + 1)};
  }

  [[nodiscard]] std::uint64_t hash() const { return hash_of(state, game); }

  Events step(Controller& controller, Input input, std::span<const Command> commands = {}) {
    from = state.position;
    const StepResult result = step_with(controller, state, game, input, ++tick, commands);
    ground = result.ground;
    teleported = result.events.contains(EventType::respawned) ||
                 result.events.contains(EventType::teleported) || state.mode == Mode::dead;
    if (teleported) from = state.position;
    return result.events;
  }
};

/// The moment that a frame shows.
struct FrameTime {
  double others;  ///< In ticks.
  double world;   ///< Platforms are drawn in step with the own character.
  Time elapsed;   ///< Since the last frame.
};

/// Hides a jump in a drawn position by taking it back, and then letting go of it.
class Fade {
 public:
  /// The true position has just jumped from `before` to `after`. A long jump is a teleport, and snaps.
  void absorb(Point before, Point after) {
    offset_ = offset_ + before - after;
    if (std::hypot(offset_.x, offset_.y) > kSnapMetres) clear();
  }

  void decay(Time elapsed) {
    if (offset_ == Point{}) return;
    const double left = std::exp(-to_seconds(elapsed) / kSeconds);
    offset_ = {offset_.x * left, offset_.y * left};
    if (std::hypot(offset_.x, offset_.y) < kInvisibleMetres) clear();
  }

  void clear() { offset_ = {}; }
  [[nodiscard]] Point offset() const { return offset_; }

 private:
  static constexpr double kSnapMetres = 3;
  static constexpr double kInvisibleMetres = 1e-4;
  static constexpr double kSeconds = 0.06;

  Point offset_;
};

}  // namespace foothold
