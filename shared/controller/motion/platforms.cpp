#include "shared/controller/motion/platforms.hpp"

#include "shared/controller/motion/shove.hpp"

namespace foothold {
namespace {

bool meets_a_platform(const Character& character) {
  const CompiledWorld& world = character.around.world;
  const Box body = character.body();
  if (!character.around.may_have_movers(body)) return false;
  bool met = false;
  // Where a piece ends this tick is known already, and rules out most.
  character.around.for_each(kObstacles, body.grown(world.max_platform_step), [&](const Piece& piece) {
    if (met || !piece.moving) return;
    met = piece.box.swept(Position{} - world.travel(piece, character.tick)).touches(body);
  });
  return met;
}

/// A platform that comes up faster than the character rises has caught it.
void land_if_caught(Character& character) {
  const Ground ground = find_ground(character.around, character.body(), {});
  if (!ground.supports()) return;
  const Position travel = character.around.world.travel(*ground.piece, character.tick);
  if (per_tick(travel.y) < character.state.velocity.y) return;
  character.land(ground);
  if (character.state.grounded) character.ride = travel;
}

}  // namespace

bool follow_platforms(Character& character) {
  CharacterState& state = character.state;
  const CompiledWorld& world = character.around.world;
  if (state.support != PieceId::none)
    character.ride = world.travel(world.piece(state.support), character.tick);
  if (character.ride == Position{} && !meets_a_platform(character)) return true;

  const std::optional<Position> move = shove(character.around, character.body(), character.ride);
  if (!move) return false;
  character.move_to(state.position + *move);
  if (!state.grounded && move->y > character.ride.y) land_if_caught(character);
  return true;
}

}  // namespace foothold
