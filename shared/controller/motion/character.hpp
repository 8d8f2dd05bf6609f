#pragma once

#include "foothold/event.hpp"
#include "foothold/input.hpp"
#include "foothold/state.hpp"
#include "shared/controller/motion/ghost.hpp"
#include "shared/controller/state.hpp"
#include "shared/math/fixed.hpp"

namespace foothold {

/// One character during one tick: what the steps of the tick hand to each other. None of it is kept.
struct Character {
  CharacterState& state;
  const Surroundings& around;  ///< With the platforms where this tick leaves them.
  const Tuning& tuning;
  Input input;
  Tick tick;
  Events& events;
  bool frozen = false;

  Ground ground{};       ///< Under the feet, once a move has ended grounded.
  Position ride{};       ///< How far its support moves during this tick.
  Position inherited{};  ///< The part of this tick's flight that the ride has already covered.
  bool took_off = false;
  bool hurt = false;

  [[nodiscard]] Box body() const { return tuning.body_at(state.position); }
  [[nodiscard]] Ghost ghost() const { return {around, state.position}; }
  [[nodiscard]] bool pressed(Button button) const {
    return (button == kJumpButton ? input.jump : input.dash) && (state.held & button) == 0;
  }
  /// -1 for down, 1 for up, 0 for neither.
  [[nodiscard]] int vertical() const { return input.y / (kFullAxis / 2) == 0 ? 0 : sign(input.y); }

  void emit(EventType type) { events.push({tick, type}); }

  /// Goes to a place that sweeps have found free, and notes any hazard on the way.
  void move_to(Position place);

  /// Stands on `found`, with this speed along it.
  void stand(const Ground& found, Speed speed);
  /// Arrives on `found` from the air, or bounces off it.
  void land(const Ground& found);
  /// Lets go of the ground, a wall or a ladder, and takes its sideways speed along.
  void let_go();
  /// Is thrown up or down, out of whatever it was doing: a jump, a drop, a bounce or a launch.
  void take_off(Speed upward);
  /// Hangs still on a wall or a ladder.
  void hold_on(PieceId piece);
  /// Ends any dash, and leaves no more of its speed than a run has.
  void end_dash();
};

/// A speed scaled by a stick's tilt.
constexpr Speed tilted(Speed speed, int axis) { return scale(speed, axis, kFullAxis); }

}  // namespace foothold
