// Which way up a character is, and whether it crouches. Both decide the body and the world that its move has,
// and so are settled before that.
#pragma once

#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {

/// False when `take_stance` would do nothing.
inline bool may_change_stance(const CompiledWorld& world, const CharacterState& state) {
  return world.has_stances || state.upside_down != 0 || state.extra_gravity < -kOne;
}

/// For a living character, just before the move of `tick`.
void take_stance(ControllerInternals& controller, CharacterState& state, Input input, Tick tick,
                 Events& events);

// With these two it stands, the way up that gravity has there.
/// Puts it at its spawn point, or leaves it waiting while a solid covers that. True when it is back.
bool respawn(ControllerInternals& controller, CharacterState& state, Tick moment);
/// Makes `state` that of a character which has just appeared at a free place.
void arrive(ControllerInternals& controller, CharacterState& state, Position feet, Velocity velocity,
            Tick moment);

}  // namespace foothold
