#include "shared/simulation/contact/crate_mover.hpp"

#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {

CrateMover::CrateMover(const CompiledWorld& world, const ShapeSwitches& switches)
    : world_(world), switches_(switches), tuning_(world.tuning) {
  tuning_.stop_at_ledge = tuning_.walls = false;
  tuning_.air_acceleration = tuning_.stomp_speed = {};
  tuning_.corner_nudge = {};
  for (SurfaceTuning& surface : tuning_.surfaces) surface.bounce = {};
}

void CrateMover::resize(const Crate& crate) {
  tuning_.half_width = tuning_.probe_half_width = crate.size.x / 2;
  tuning_.height = crate.size.y;
}

CandidateCache& CrateMover::cache_for(const Box& reach) {
  for (CandidateCache& cache : caches_) {
    if (cache.covers(reach)) return cache;
  }
  CandidateCache& oldest = caches_[next_cache_++ % caches_.size()];
  oldest.cover(world_, reach);
  return oldest;
}

template <class Change>
void CrateMover::as_character(Crate& crate, const Company& company, Tick moment, Change change) {
  resize(crate);
  CharacterState state;
  state.position = crate.position;
  state.spawn = crate.start;
  state.support = crate.support;
  state.grounded = crate.support != PieceId::none;
  state.velocity = state.grounded ? Velocity{} : crate.velocity;
  state.carried_speed = crate.carried_speed;
  // It decides ties, as between two slopes, and so must turn round in a mirrored level.
  state.facing = static_cast<std::int8_t>(crate.position.x < world_.middle ? 1 : -1);

  Events unreported;
  const Surroundings around(world_, cache_for(likely_reach(state, tuning_)), state, tuning_, moment,
                            in_use(&switches_), &company);
  Character character{state, around, tuning_, {}, moment - 1, unreported, false, true};
  change(character);
  crate.position = state.position;
  crate.velocity = state.velocity;
  crate.carried_speed = state.carried_speed;
  crate.support = state.support;
}

Attempt CrateMover::attempt(Crate& crate, const Company& company, Tick tick) {
  Attempt attempt;
  as_character(crate, company, tick + 1, [&](Character& character) {
    const Fate fate = live(character);
    attempt = Attempt::of(character, fate);
    crate.waiting = fate != Fate::alive;
    // On the ground its velocity only tells of a shove.
    const Position shove = attempt.end.min - attempt.seated.min;
    if (character.state.grounded)
      character.state.velocity = {within(per_tick(within(shove.x, kMetre * 100)), tuning_.max_speed), {}};
  });
  return attempt;
}

void CrateMover::restart(Crate& crate, const Company& company, Tick moment) {
  crate.position = crate.start;
  as_character(crate, company, moment,
               [&](Character& character) { crate.waiting = !try_respawn(character); });
}

std::optional<Position> CrateMover::fit(const Crate& crate, Tick moment) {
  resize(crate);
  return nudged_free({world_, tuning_, moment, in_use(&switches_)}, crate.position,
                     {kSearchRadius, kSearchRadius});
}

}  // namespace foothold
