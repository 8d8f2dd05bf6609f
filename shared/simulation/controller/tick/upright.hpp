// The controller knows only one way up. A character that is upside down is turned over, together with its
// stick, its wind and the level, for as long as it takes to move it, and is then turned back.
#pragma once

#include <algorithm>

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// Makes a state its mirror image in the x axis. `height` is its body's, and `standing` that at its spawn
/// point.
inline void turn_over(CharacterState& state, Length height, Length standing) {
  state.position.y = -(state.position.y + height);
  state.spawn.y = -(state.spawn.y + standing);
  state.velocity.y = -state.velocity.y;
  state.dash_direction =
      static_cast<std::int8_t>(state.dash_direction - 6 * ((state.dash_direction + 4) / 3 - 1));
}

/// From the level's directions to the character's own, and back.
template <class T>
constexpr Vector<T> as_felt(const CharacterState& state, Vector<T> vector) {
  return state.upside_down != 0 ? upturned(vector) : vector;
}

constexpr Input as_felt(const CharacterState& state, Input input) {
  if (state.upside_down != 0) input.y = static_cast<std::int8_t>(-std::max<int>(input.y, -kFullAxis));
  return input;
}

/// While it lasts, the state has its feet down, and is among the shapes of `world()`.
class Upright {
 public:
  Upright(const CompiledWorld& level, CharacterState& state, const Tuning& tuning, const Tuning& standing)
      : level_(level), state_(state), tuning_(tuning), standing_(standing) {
    turn_if_upside_down();
  }
  Upright(const Upright&) = delete;
  Upright& operator=(const Upright&) = delete;
  ~Upright() { turn_if_upside_down(); }

  [[nodiscard]] const CompiledWorld& world() const {
    return state_.upside_down != 0 ? level_.mirrored() : level_;
  }

 private:
  void turn_if_upside_down() {
    if (state_.upside_down != 0) turn_over(state_, tuning_.height, standing_.height);
  }

  const CompiledWorld& level_;
  CharacterState& state_;
  const Tuning& tuning_;
  const Tuning& standing_;
};

}  // namespace foothold
