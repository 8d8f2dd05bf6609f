// Falling while pushing into a wall.
#include "shared/controller/modes/modes.hpp"
#include "shared/controller/motion/fly.hpp"
#include "shared/controller/sensing/sweep.hpp"

namespace foothold {
namespace {

bool claims(Character& character) {
  const CharacterState& state = character.state;
  const bool falling = state.velocity.y <= character.tuning.gravity;
  if (!character.tuning.walls || !falling || character.input.x == 0 || state.lock_ticks > 0) return false;
  if (!find_wall(character.around, character.body(), sign(character.input.x)).blocked()) return false;
  if (state.support != PieceId::none) character.let_go();
  return true;
}

Mode move(Character& character) {
  CharacterState& state = character.state;
  steer_and_fall(character);
  state.velocity.y = std::max(state.velocity.y, -character.tuning.wall_slide_speed);
  fly(character);
  return state.grounded || state.velocity.y > Speed{} ? plain_mode(character) : Mode::wall_slide;
}

}  // namespace

const ModeRules kWallSlide{claims, move};

}  // namespace foothold
