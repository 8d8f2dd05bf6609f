// Jumping and falling.
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/fly.hpp"

namespace foothold {
namespace {

bool claims_airborne(Character& character) {
  if (character.state.support != PieceId::none) character.let_go();
  return true;
}

Mode move_airborne(Character& character) {
  steer_and_fall(character, character.tuning.max_fall);
  fly(character);
  return plain_mode(character);
}

}  // namespace

const ModeRules kAirborne{claims_airborne, move_airborne};

}  // namespace foothold
