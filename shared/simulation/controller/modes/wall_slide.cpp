// Falling while pushing into a wall.
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/fly.hpp"
#include "shared/simulation/controller/motion/walls.hpp"

namespace foothold {
namespace {

/// The sideways speed, towards the wall, that the stick and a platform's speed can give.
Speed following_speed(const Character& character, int side) {
  return (tilted(character.tuning.run_speed, character.input.x) + character.leeway()) * side;
}

/// Matches the speed of a wall that moves away, or of a drift away from it. False if the stick cannot.
bool keep_up(Character& character, const Hit& wall, int side) {
  CharacterState& state = character.state;
  const Speed retreat = per_tick(retreat_of(character, wall.piece, character.body(), side, {}));
  if (retreat > following_speed(character, side) + per_tick(kUnit * 2)) return false;
  const Speed needed = std::min(retreat - character.leeway() * side, character.tuning.run_speed);
  // One that is on its way from the wall is not pulled back.
  if (needed > Speed{} && state.velocity.x * side >= Speed{})
    state.velocity.x = std::max(state.velocity.x * side, needed) * side;
  return true;
}

bool claims_wall_slide(Character& character) {
  const CharacterState& state = character.state;
  const bool falling = state.velocity.y <= character.gravity;
  if (!character.tuning.walls || !falling || character.input.x == 0 || state.lock_ticks > 0) return false;
  const int side = sign(character.input.x);
  const Hit wall = wall_in_reach(character, side);
  if (!wall.blocked()) return false;
  if (state.support != PieceId::none) character.let_go();
  return keep_up(character, wall, side) || wall.distance < kWallReach;
}

/// One long tick down an overhanging wall can leave it out of reach, though the stick could follow it. One
/// that moves is followed closely, or it would nudge the character now and then.
void follow_overhang(Character& character, Length fallen) {
  const int side = sign(character.input.x);
  const Length lean = std::min(fallen / kRisePerLean, in_one_tick(following_speed(character, side)));
  if (lean <= Length{}) return;
  const Hit wall = find_wall(character.around, character.body(), side, kWallReach + lean);
  if (!wall.blocked()) return;
  const Piece& face = character.around.world.piece(wall.piece);
  const bool moves = character.around.travel(face, character.tick) != Position{};
  if (face.slant != -side || !(moves || (character.hit_wall && wall.distance >= kWallReach))) return;
  Ghost ghost = character.ghost();
  ghost.go_across(side, wall.distance);
  if (!character.would_be_hurt_at(ghost.feet)) character.move_to(ghost.feet);
}

Mode move_wall_slide(Character& character) {
  CharacterState& state = character.state;
  const Length height = state.position.y;
  steer_and_fall(character, std::min(character.tuning.wall_slide_speed, character.tuning.max_fall));
  fly(character);
  if (state.grounded || state.velocity.y > Speed{}) return plain_mode(character);
  if (character.hit_wall || !character.around.world.routes.empty())
    follow_overhang(character, height - state.position.y);
  return Mode::wall_slide;
}

}  // namespace

const ModeRules kWallSlide{claims_wall_slide, move_wall_slide};

}  // namespace foothold
