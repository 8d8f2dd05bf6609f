#include "shared/simulation/controller/motion/drift.hpp"

#include "shared/simulation/controller/motion/stops.hpp"

namespace foothold {
namespace {

/// Along the ground.
Speed speed_adrift(const Character& character, const Ground& ground, Speed own) {
  const Speed limit = character.tuning.max_speed;
  const Ratio cosine = tangent_of(ground, character.around.world).x;
  const Speed wind = within(character.wind.x, limit * cosine) / cosine;
  return within(own + character.belt_of(*ground.piece) + wind, limit);
}

}  // namespace

Walk walk_adrift(Character& character, const Ground& from, Speed speed) {
  const Position start = character.state.position;
  const bool was_hurt = character.hurt;
  const Speed whole = speed_adrift(character, from, speed);
  character.drift = whole - speed;
  const Walk walked = walk(character, from, in_one_tick(whole));

  // Where the next ground would send it straight back, it stays where it is and does not shake.
  if (walked.ground.supports() && sign(speed_adrift(character, walked.ground, speed)) * sign(whole) < 0) {
    character.state.position = start;
    character.hurt = was_hurt;
    return walk(character, from, {});
  }
  if (!walked.stopped() || is_stopped_by_a_body(character, walked, sign(whole)))
    character.drifted = in_one_tick(character.drift * tangent_of(from, character.around.world).x);
  return walked;
}

}  // namespace foothold
