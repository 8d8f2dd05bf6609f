#include "shared/simulation/controller/motion/character.hpp"

#include "shared/simulation/controller/sensing/hazards.hpp"

namespace foothold {
namespace {

Speed sideways_belt_speed(const Character& character) {
  if (!character.tuning.has_belts || !character.state.grounded) return {};
  const Piece& ground = character.around.world.piece(character.state.support);
  const bool is_slope = ground.angle() <= character.tuning.max_angle;
  return character.belt_of(ground) * (is_slope ? character.around.world.tangent(ground.id).x : kOne);
}

}  // namespace

void Character::move_to(Position place) {
  hurt = hurt || touches_still_hazard(around, state.position, place);
  state.position = place;
}

bool Character::would_be_hurt_at(Position place) const {
  return !is_crate && (touches_still_hazard(around, state.position, place) ||
                       touches_moving_hazard(around, start, place, tick));
}

void Character::scale_gravity(Ratio ratio) {
  const std::int64_t scaled = divide_rounded(std::int64_t{gravity.raw} * ratio.raw, kOne.raw);
  gravity = {static_cast<std::int32_t>(std::min<std::int64_t>(scaled, (tuning.max_speed * 2).raw))};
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
  state.air_jumps_used = state.wall_coyote_ticks = 0;
  state.wall_side = 0;
}

void Character::let_go() {
  if (state.grounded) emit(EventType::left_ground);
  if (state.support != PieceId::none) {
    state.carried_speed = within(per_tick(ride.x) + sideways_belt_speed(*this), tuning.max_speed);
    inherited.x = ride.x;
  }
  state.grounded = false;
  state.support = PieceId::none;
  state.coyote_ticks = 0;
}

void Character::take_off(Speed upward) {
  end_dash();
  let_go();
  state.velocity.y = within(upward, tuning.max_speed);
  state.mode = upward > Speed{} ? Mode::jump : Mode::fall;
  set(state, kJumpHeld, false);
  state.wall_coyote_ticks = 0;
  state.wall_side = 0;
  took_off = true;
}

void Character::hold_on(PieceId piece) {
  let_go();
  state.support = piece;
  state.velocity = {};
  state.carried_speed = {};
  set(state, kJumpHeld, false);
}

void Character::end_dash() {
  if (state.dash_ticks == 0) return;
  state.velocity = {within(state.velocity.x, tuning.run_speed), within(state.velocity.y, tuning.run_speed)};
  state.dash_ticks = 0;
  state.dash_direction = 0;
}

}  // namespace foothold
