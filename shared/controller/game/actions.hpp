#pragma once

#include "shared/controller/internals.hpp"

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

  // Each is false, with nothing changed, when the body does not fit.
  bool teleport(Position feet);
  bool set_spawn(Position feet);
  bool set_profile(ProfileId profile);

 private:
  template <class Change>
  void change(Change apply);

  ControllerInternals& controller_;
  CharacterState& state_;
  Tick moment_;
  Tick tick_;
  Events& events_;
};

}  // namespace foothold
