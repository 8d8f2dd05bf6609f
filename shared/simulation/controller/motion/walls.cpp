#include "shared/simulation/controller/motion/walls.hpp"

namespace foothold {
namespace {

// More than any character covers in a tick. A nearly level ceiling that rises can retreat by kilometres.
constexpr Length kMaxRetreat = kMetre * 32;

bool may_have_moving_walls(const Character& character) {
  return !character.around.world.routes.empty() &&
         character.around.may_have_movers(
             character.body().swept(Position{} - character.shoved).grown(kWallReach));
}

Hit wall_just_gone(const Character& character, int side) {
  const Box body = character.body();
  const Speed top_speed =
      character.tuning.run_speed + std::max(character.state.carried_speed * side, Speed{});
  const Length run = in_one_tick(top_speed) + kRoundingSlack;
  const Hit wall = find_wall(character.around, body, side, kWallReach + run);
  if (!wall.blocked() || !character.around.world.piece(wall.piece).moving) return {};
  const Length retreat = retreat_of(character, wall.piece, body, side, character.shoved);
  return retreat <= run && wall.distance - retreat < kWallReach ? wall : Hit{};
}

}  // namespace

Length retreat_of(const Character& character, PieceId face, const Box& body, int side, Position ride) {
  const CompiledWorld& world = character.around.world;
  const Piece& piece = world.piece(face);
  // A body does not say how it moves, but how far this one has got shows it.
  if (piece.role == Role::body)
    return std::clamp((body.min.x + character.tuning.half_width - character.start.x - ride.x) * side,
                      Length{}, kMaxRetreat);
  if (!piece.moving && ride == Position{}) return {};
  const Length now =
      gap_to<Axis::x>(piece.moved(character.around.offset_before(piece, character.tick + 1)), body, side);
  const Length before =
      gap_to<Axis::x>(piece.moved(character.around.offset_before(piece, character.tick) + ride), body, side);
  return std::clamp(now - before, Length{}, kMaxRetreat);
}

Hit wall_in_reach(const Character& character, int side) {
  const Hit wall = find_wall(character.around, character.body(), side);
  return wall.blocked() || !may_have_moving_walls(character) ? wall : wall_just_gone(character, side);
}

Wall wall_in_reach(const Character& character) {
  const Wall beside = wall_beside(character.around, character.body());
  if (beside.side != 0 || !may_have_moving_walls(character)) return beside;
  for (const int side : {+character.state.facing, -character.state.facing}) {
    const Hit wall = wall_just_gone(character, side);
    if (wall.blocked()) return {side, wall.piece, wall.distance};
  }
  return {};
}

}  // namespace foothold
