// Standing, running and crawling.
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/drift.hpp"
#include "shared/simulation/controller/motion/stops.hpp"

namespace foothold {
namespace {

Speed next_speed(const Character& character, const Ground& ground) {
  const Tuning& tuning = character.tuning;
  const Vector<Ratio> tangent = tangent_of(ground, character.around.world);
  const bool on_slope = ground.contact == Contact::slope;
  const Speed sideways = character.state.velocity.x;
  const Speed speed = on_slope ? within(sideways / tangent.x, tuning.max_speed) : sideways;

  const int climb =
      on_slope && ground.piece->angle() > kDegree ? sign(character.input.x) * ground.piece->slant : 0;
  const Speed top = climb > 0 ? tuning.uphill_speed : climb < 0 ? tuning.downhill_speed : tuning.ground_speed;
  const Speed target = tilted(top, character.input.x);
  const bool gaining = sign(speed) * sign(target) >= 0 && abs(target) > abs(speed);
  const SurfaceTuning& surface = tuning.surface(ground.piece->surface);
  return approach(speed, target, gaining ? surface.acceleration : surface.deceleration);
}

void count_stride(Character& character, Length distance) {
  CharacterState& state = character.state;
  state.walked += distance;
  if (state.walked < character.tuning.stride) return;
  state.walked.raw %= character.tuning.stride.raw;
  const bool right = has(state, kRightFootNext);
  character.events.push({character.tick, EventType::footstep, right ? Foot::right : Foot::left,
                         character.ground.piece->surface});
  set(state, kRightFootNext, !right);
}

bool claims_on_foot(Character& character) { return character.state.grounded; }

Mode move_on_foot(Character& character) {
  CharacterState& state = character.state;
  const Length start = character.start.x + character.shoved.x;
  character.on_foot = true;
  const Ground from = ground_at_start(character);
  const Speed speed = next_speed(character, from);
  const Length distance = in_one_tick(speed);
  const Walk walked = walk_at(character, from, speed);
  if (!finish_walk(character, walked, speed)) return Mode::fall;

  // A belt or the wind makes no footsteps.
  const bool is_own_way = walked.stopped() && character.drift == Speed{};
  count_stride(character, is_own_way ? abs(state.position.x - start)
                                     : abs(walked.stopped() ? in_one_tick(state.velocity.x) : distance));
  if (state.crouched != 0) return Mode::crouch;
  return walked.stopped() && !is_stop_moving(character, walked) ? Mode::idle : plain_mode(character);
}

}  // namespace

const ModeRules kOnFoot{claims_on_foot, move_on_foot};

}  // namespace foothold
