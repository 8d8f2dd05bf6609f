#pragma once

#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {

/// What a game can do to a character outside the controller's own move. Nothing here allocates.
class Actions {
 public:
  /// The world is as it is just before `moment`. Events are stamped `tick`.
  Actions(ControllerInternals& controller, CharacterState& state, Tick moment, Tick tick, Events& events)
      : controller_(controller), state_(state), moment_(moment), tick_(tick), events_(events) {}

  /// Letting go of the button cuts only a jump that began with it `held`.
  void jump(bool held);
  void launch(Velocity velocity);
  void set_velocity(Velocity velocity);
  /// Takes away its speed, and the moves that it has begun.
  void halt();
  void respawn();
  /// Returns how far it got.
  Position move_by(Position offset);
  /// False, with nothing changed, when the body does not fit there.
  bool warp_by(Position offset);

  /// `feet`, or a free place close by. Empty when the body does not fit.
  [[nodiscard]] std::optional<Position> fit(Position feet) const;
  // These two take a place that is known to be free, and are false without one.
  bool teleport(std::optional<Position> place);
  bool set_spawn(std::optional<Position> place);
  /// False, with nothing changed, when the body does not fit.
  bool set_profile(ProfileId profile);

 private:
  template <class Change>
  void change(const Change& apply);

  ControllerInternals& controller_;
  CharacterState& state_;
  Tick moment_;
  Tick tick_;
  Events& events_;
};

}  // namespace foothold
