#include "shared/simulation/controller/modes/modes.hpp"

namespace foothold {

void run_mode(Character& character) {
  if (character.frozen && !character.state.grounded) return;
  for (const ModeRules* mode : kModesByPriority) {
    if (!mode->claims(character)) continue;
    character.state.mode = mode->move(character);
    return;
  }
}

Mode plain_mode(const Character& character) {
  const CharacterState& state = character.state;
  if (state.grounded && state.crouched != 0) return Mode::crouch;
  if (state.grounded) return state.velocity.x != Speed{} || character.input.x != 0 ? Mode::run : Mode::idle;
  return state.velocity.y > Speed{} ? Mode::jump : Mode::fall;
}

}  // namespace foothold
