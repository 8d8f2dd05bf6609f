#include "shared/simulation/controller/motion/platforms.hpp"

#include <utility>

#include "shared/simulation/controller/motion/landing.hpp"
#include "shared/simulation/controller/motion/shove.hpp"
#include "shared/simulation/controller/motion/walker.hpp"
#include "shared/simulation/controller/sensing/movers.hpp"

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
    met = piece.box.swept(Position{} - character.around.travel(piece, character.tick)).touches(body);
  });
  return met;
}

/// Whether `ground`, which has risen under the feet, is a platform whose front end they have just left.
bool has_run_off(const Character& character, const Piece& ground) {
  const CharacterState& state = character.state;
  if (sign(state.velocity.x) * sign(state.carried_speed) <= 0 || !character.was_carried_by(ground))
    return false;
  const Box before = ground.box.moved(character.around.offset_before(ground, character.tick));
  const bool was_over_ground =
      ground.angle() <= character.tuning.max_angle && character.body().overlaps_along<Axis::x>(before);
  return state.velocity.y == Speed{} || !was_over_ground;
}

/// The same for a body, whose speed may change on every tick.
bool is_chased_by(const Character& character, const Body& body) {
  return sign(character.state.velocity.x) * sign(body.travel().x) > 0 &&
         !character.body().overlaps_along<Axis::x>(body.start);
}

/// Platforms move first, so one that rises gets under a character that has just run off its front end.
/// Then the character's own flight comes first, and this is the move that results.
std::optional<Position> outrun(const Character& character, Position move) {
  const CharacterState& state = character.state;
  const int forward = sign(state.velocity.x);
  const Ground ground = find_ground(character.around, character.body().moved(move), {});
  if (ground.contact == Contact::none) return std::nullopt;
  const bool is_body = ground.piece->role == Role::body;
  if (is_body ? !is_chased_by(character, character.around.company->body(ground.piece->id))
              : !has_run_off(character, *ground.piece))
    return std::nullopt;

  const Length flight = in_one_tick(state.velocity.x + state.carried_speed);
  const std::optional<Position> clear = shove(character, {flight, {}});
  return clear && clear->y < move.y && clear->x * forward > Length{} ? clear : std::nullopt;
}

/// Faces that move apart or together take nobody along who is wedged between them.
void loosen_wedge(Character& character, const Piece& support) {
  const Surroundings& around = character.around;
  const Box body = character.body();
  const Piece before = support.moved(around.offset_before(support, character.tick));
  if (contact_with(before, body, character.tuning) != Contact::steep) return;
  character.wedge_slip = relative_travel(around, body.grown(kWedgeRoom), character.tick, character.ride);
  if (character.wedge_slip == Position{}) return;
  const Position ride = std::exchange(character.ride, {});
  character.wedge_slip = character.wedge_slip + Position{abs(ride.x), abs(ride.y)};
}

/// Whether a ride that is faster than the walk against it would, by `move`, set the character on other
/// ground, from which it would walk back on at once.
bool is_at_end_of_treadmill(const Character& character, Position move) {
  const CharacterState& state = character.state;
  const Length step = in_one_tick(state.velocity.x);
  const int forward = sign(step);
  if (!state.grounded || sign(character.input.x) != forward || (move.x + step) * forward >= Length{})
    return false;
  if ((character.ride.x + step) * forward >= Length{}) return false;
  const CompiledWorld& world = character.around.world;
  const Walk behind = try_walk(character.around, state.position + move, {}, step);
  if (!behind.ground.supports() ||
      (character.around.travel(*behind.ground.piece, character.tick).x + step) * forward <= Length{})
    return false;
  const Ground back_on = try_walk(character.around, behind.end, behind.ground, -move.x).ground;
  return back_on.supports() && back_on.piece->shape == world.piece(state.support).shape;
}

/// A platform that comes up faster than the character rises has caught it.
void land_if_caught(Character& character) {
  const Ground ground = find_ground(character.around, character.body(), {});
  if (!ground.supports()) return;
  const Position travel = character.around.travel(*ground.piece, character.tick);
  if (per_tick(travel.y) < character.state.velocity.y) {
    // A rebound begins on the tick after the landing, and already has the platform's rise in its speed.
    // Nor does the rise of a body add to that of a jump.
    if (character.tuning.surface(ground.piece->surface).bounce > Ratio{} || ground.piece->role == Role::body)
      character.inherited.y = character.shoved.y;
    return;
  }
  character.fall = {character.start.y, character.state.velocity.y, character.tuning.max_fall};
  land(character, ground);
  character.fall.reset();
  if (character.state.grounded) character.ride = travel;
}

bool is_lifted_by_a_body(const Character& character) {
  const Company* company = character.around.company;
  return company != nullptr && company->lift(character.body(), {}).piece != PieceId::none;
}

/// A head that has lifted it off its ground is its ground from then on.
void ride_head(Character& character) {
  const PieceId head = character.around.company->lift(character.body(), -kUnit).piece;
  if (head == PieceId::none) return;
  character.state.support = head;
  character.ride.y = character.shoved.y;
}

}  // namespace

bool follow_platforms(Character& character) {
  CharacterState& state = character.state;
  const CompiledWorld& world = character.around.world;
  if (state.support != PieceId::none) {
    const Piece& support = world.piece(state.support);
    character.ride = character.around.travel(support, character.tick);
    if (support.slant != 0 && state.grounded) loosen_wedge(character, support);
  }
  if (character.ride == Position{} && character.wedge_slip == Position{} && !meets_a_platform(character) &&
      !is_lifted_by_a_body(character))
    return true;

  const Company* company = character.around.company;
  if (company != nullptr)
    character.ride_refused = character.ride.x - company->allowed(character.body(), character.ride.x);
  std::optional<Position> move = shove(character, character.ride);
  if (move && is_at_end_of_treadmill(character, *move)) {
    const Position on_the_spot{-in_one_tick(state.velocity.x), character.ride.y};
    if (const std::optional<Position> shorter = shove(character, on_the_spot)) move = shorter;
  }
  if (!move) return false;
  if (state.support == PieceId::none && move->y > Length{}) {
    if (const std::optional<Position> clear = outrun(character, *move)) {
      move = clear;
      character.inherited.x = within(in_one_tick(state.velocity.x + state.carried_speed), abs(clear->x));
    }
  }
  character.shoved = *move;
  character.lost_seat = state.grounded && (*move != character.ride || character.wedge_slip != Position{});
  character.move_to(state.position + *move);
  if (!state.grounded && move->y > character.ride.y) land_if_caught(character);
  if (state.grounded && company != nullptr && move->y > std::max(character.ride.y, Length{}))
    ride_head(character);
  return true;
}

}  // namespace foothold
