#include "shared/simulation/controller/modes/modes.hpp"

namespace foothold {
namespace {

/// Unlike a loop, this lets the compiler inline each mode's first, cheap test.
template <std::size_t kRank = 0>
Mode move_by_first_claim(Character& character) {
  const ModeRules& mode = *kModesByPriority[kRank];
  if (mode.claims(character)) return mode.move(character);
  if constexpr (kRank + 1 < kModesByPriority.size()) return move_by_first_claim<kRank + 1>(character);
  return character.state.mode;
}

}  // namespace

void run_mode(Character& character) {
  if (!character.frozen || character.state.grounded) character.state.mode = move_by_first_claim(character);
}

Mode plain_mode(const Character& character) {
  const CharacterState& state = character.state;
  if (state.grounded && state.crouched != 0) return Mode::crouch;
  if (state.grounded) return state.velocity.x != Speed{} || character.input.x != 0 ? Mode::run : Mode::idle;
  return state.velocity.y > Speed{} ? Mode::jump : Mode::fall;
}

}  // namespace foothold
