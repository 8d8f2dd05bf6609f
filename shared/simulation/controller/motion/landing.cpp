// A tick takes gravity off the velocity and then moves by it, so the velocity is the mean over the tick
// that has just run: half a tick of gravity more than the true one at its end. A bounce allows for that,
// and for meeting the ground part of the way through a tick, or it would lose height that depends on the
// tick rate.
#include "shared/simulation/controller/motion/landing.hpp"

#include "shared/simulation/controller/motion/jumps.hpp"
#include "shared/simulation/math/exact.hpp"

namespace foothold {
namespace {

/// The speed at the instant of contact with ground that rose by `lift` this tick, from v^2 = u^2 + 2gh.
Speed contact_speed(const Character& character, const FreeFall& fall, Length lift) {
  const Speed gravity = character.gravity;
  const std::int64_t at_start = (per_tick(lift) - character.wind.y - fall.velocity + gravity / 2).raw;
  const std::int64_t height = per_tick(fall.height - character.state.position.y + lift).raw;
  const std::int64_t square = std::max<std::int64_t>(0, at_start * at_start + 2 * height * gravity.raw);
  return std::min(Speed{static_cast<std::int32_t>(square_root(square))},
                  fall.max_speed + per_tick(lift) - character.wind.y);
}

Event landing_on(const Character& character, const Piece& piece, Speed impact) {
  Event landed{character.tick, EventType::landed, Foot::left, piece.surface, impact};
  if (piece.role != Role::body) return landed;
  const Body& body = character.around.company->body(piece.id);
  landed.other = body.player;
  landed.object = body.object;
  return landed;
}

}  // namespace

void land(Character& character, const Ground& ground) {
  CharacterState& state = character.state;
  const Tuning& tuning = character.tuning;
  const Length lift = character.around.travel(*ground.piece, character.tick).y;
  const bool climbs = state.support != PieceId::none;
  const Speed moved_along = climbs ? per_tick(character.ride.y) : character.wind.y;
  const Speed impact =
      std::clamp(per_tick(lift) - moved_along - state.velocity.y, Speed{}, tuning.max_speed * 2);
  const Event landed = landing_on(character, *ground.piece, impact);
  character.events.push(landed);
  const bool stomps =
      landed.other != PlayerId::none && tuning.stomp_speed > Speed{} && !climbs && state.velocity.y < Speed{};
  const Speed sideways = state.velocity.x;
  if (state.mode == Mode::climb) state.mode = Mode::idle;
  character.stand(ground, sideways);

  if (stomps) {
    character.events.push({.tick = character.tick, .type = EventType::stomped, .other = landed.other});
    character.ride = {{}, std::max(lift, Length{})};
    bounce_off(character, tuning.stomp_speed + per_tick(character.ride.y));
    return;
  }

  // A climber steps off. If it bounced, it would catch hold and come down again, for ever.
  const Ratio bounce = tuning.surface(ground.piece->surface).bounce;
  if (bounce == Ratio{} || impact == Speed{} || climbs) return;
  const Speed rebound = (character.fall ? contact_speed(character, *character.fall, lift) : impact) * bounce;
  if (rebound <= std::max(tuning.min_rebound, character.gravity)) return;

  character.ride = {{}, lift};
  state.velocity.x = sideways;
  bounce_off(character, std::min(rebound, tuning.max_speed * 2) + character.gravity / 2 + per_tick(lift) -
                            character.wind.y);
}

}  // namespace foothold
