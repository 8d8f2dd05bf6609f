// Jumping and falling.
#include "shared/controller/modes/modes.hpp"
#include "shared/controller/motion/fly.hpp"

namespace foothold {
namespace {

bool claims(Character& character) {
  if (character.state.support != PieceId::none) character.let_go();
  return true;
}

Mode move(Character& character) {
  steer_and_fall(character, character.tuning.max_fall);
  fly(character);
  return plain_mode(character);
}

}  // namespace

const ModeRules kAirborne{claims, move};

}  // namespace foothold
