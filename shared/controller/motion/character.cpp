#include "shared/controller/motion/character.hpp"

#include "shared/controller/sensing/hazards.hpp"

namespace foothold {

void Character::move_to(Position place) {
  hurt = hurt || touches_still_hazard(around, state.position, place);
  state.position = place;
}

void Character::stand(const Ground& found, Speed speed) {
  const Vector<Ratio> tangent = tangent_of(found, around.world);
  ground = found;
  state.grounded = true;
  state.support = found.piece->id;
  state.velocity = {speed * tangent.x, speed * tangent.y};
  state.carried_speed = {};
  state.coyote_ticks = 0;
  state.lock_ticks = 0;
  state.stamina_ticks = tuning.stamina_ticks;
  state.flags &= kRightFootNext;
}

void Character::land(const Ground& found) {
  const Speed ground_speed = per_tick(around.world.travel(*found.piece, tick).y);
  const Speed impact = std::max(Speed{}, ground_speed - state.velocity.y);
  events.push({tick, EventType::landed, Foot::left, around.world.shape(found.piece->shape).surface, impact});
  const Speed sideways = state.velocity.x;
  stand(found, sideways);

  const Speed rebound = impact * around.world.surface_of(*found.piece).bounce;
  if (rebound <= tuning.min_rebound) return;
  ride = {};
  let_go();
  state.velocity = {sideways, within(rebound + ground_speed, tuning.max_speed)};
}

void Character::let_go() {
  if (state.grounded) emit(EventType::left_ground);
  if (state.support != PieceId::none) {
    state.carried_speed = within(per_tick(ride.x), tuning.max_speed);
    inherited.x = ride.x;
  }
  state.grounded = false;
  state.support = PieceId::none;
  state.coyote_ticks = 0;
}

void Character::hold_on(PieceId piece) {
  let_go();
  state.support = piece;
  state.velocity = {};
  state.carried_speed = {};
  set(state, kJumpHeld, false);
}

}  // namespace foothold
