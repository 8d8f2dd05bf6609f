#pragma once

#include <optional>

#include "foothold/event.hpp"
#include "foothold/input.hpp"
#include "foothold/state.hpp"
#include "shared/simulation/controller/motion/ghost.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {

/// How a tick's fall under gravity began.
struct FreeFall {
  Length height;
  Speed velocity;   ///< Upward, before this tick's gravity.
  Speed max_speed;  ///< Downward.
};

/// One character during one tick: what the steps of the tick hand to each other. None of it is kept.
struct Character {
  /// As an aggregate it would be cleared whole first, which takes a twentieth of a tick.
  Character(CharacterState& its_state, const Surroundings& surroundings, Tick running, Events& its_events)
      : state(its_state),
        around(surroundings),
        tuning(surroundings.tuning),
        tick(running),
        events(its_events) {}

  CharacterState& state;
  const Surroundings& around;  ///< With the platforms where this tick leaves them.
  const Tuning& tuning;
  Input input{};
  Tick tick;
  Events& events;
  bool frozen = false;
  bool is_crate = false;  ///< It minds no hazard, water or wind.

  Position start = state.position;
  Speed gravity = tuning.gravity;  ///< As zones and the arc of a jump have scaled it.
  Velocity wind{};                 ///< Of zones, abilities and moving water together.
  Position current{};              ///< How far the water that it swims in moves during this tick.
  Speed drift{};                   ///< What a belt and the wind have added to its walk.
  Ground ground{};                 ///< Under the feet, once a move has ended grounded.
  Position ride{};                 ///< How far its support moves during this tick.
  Position inherited{};            ///< The part of this tick's flight that the ride has already covered.
  Position shoved{};               ///< How far shapes have carried and pushed it this tick.
  Position wedge_slip{};           ///< How far apart the faces that it is wedged between move, on each axis.
  std::optional<FreeFall> fall{};
  bool unused_jump_press = false;  ///< Jump was pressed on this tick, and nothing has come of it yet.
  bool lost_seat = false;          ///< It stood on something, and has not simply moved along with that.
  bool hit_wall = false;           ///< Something has stopped its flight sideways.
  bool took_off = false;
  bool hurt = false;
  bool in_water = false;  ///< As its move begins.
  // For a room with contact:
  Length drifted{};         ///< How far `drift` has taken it to the right, had no body held it back.
  Length ride_refused{};    ///< The part of its ride to the right that its limits did not allow.
  bool on_foot = false;     ///< Its own move was a walk, and so can shove.
  bool giving_way = false;  ///< The walk that it now makes is another's shove.

  [[nodiscard]] Box body() const { return tuning.body_at(state.position); }
  [[nodiscard]] Ghost ghost() const { return {around, state.position}; }
  [[nodiscard]] bool pressed(Button button) const {
    return (button == kJumpButton ? input.jump : input.dash) && (state.held & button) == 0;
  }
  [[nodiscard]] bool stands_on_a_body() const {
    return around.company != nullptr && around.world.is_body(state.support);
  }
  /// A head has the first surface, but is no belt even if that is.
  [[nodiscard]] Speed belt_of(const Piece& piece) const {
    return piece.role == Role::body ? Speed{} : tuning.surface(piece.surface).belt;
  }
  /// All that takes it sideways through the air, besides its own speed.
  [[nodiscard]] Speed leeway() const { return state.carried_speed + wind.x; }
  /// -1 for down, 1 for up, 0 for neither.
  [[nodiscard]] int vertical() const { return input.y / (kFullAxis / 2) == 0 ? 0 : sign(input.y); }

  /// Whether the speed that it has taken along is that of this piece, which it has therefore just left.
  [[nodiscard]] bool was_carried_by(const Piece& piece) const {
    return abs(around.travel(piece, tick).x - in_one_tick(state.carried_speed)) <= kRoundingSlack;
  }

  void emit(EventType type) { events.push({tick, type}); }

  /// Goes to a place that sweeps have found free, and notes any hazard on the way.
  void move_to(Position place);
  /// Whether going straight to `place`, and ending the tick there, would touch a hazard.
  [[nodiscard]] bool would_be_hurt_at(Position place) const;

  /// Multiplies this tick's gravity. The ratio is not negative.
  void scale_gravity(Ratio ratio);
  /// Stands on `found`, with this speed along it.
  void stand(const Ground& found, Speed speed);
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
