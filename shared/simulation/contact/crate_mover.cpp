#include "shared/simulation/contact/crate_mover.hpp"

#include <utility>

#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/tick/internals.hpp"
#include "shared/simulation/world/medium.hpp"

namespace foothold {

CrateMover::CrateMover(const CompiledWorld& world, const ShapeSwitches& switches)
    : world_(world), switches_(switches), tuning_(world.tuning) {
  tuning_.stop_at_ledge = tuning_.walls = tuning_.bends_gravity = false;
  tuning_.wall_coyote_ticks = 0;
  tuning_.air_acceleration = tuning_.stomp_speed = {};
  tuning_.corner_nudge = tuning_.hazard_inset = {};
  for (SurfaceTuning& surface : tuning_.surfaces) surface.bounce = {};
}

void CrateMover::resize(const Crate& crate) {
  tuning_.half_width = tuning_.probe_half_width = crate.size.x / 2;
  tuning_.height = crate.size.y;
}

CandidateCache& CrateMover::cache_for(const CompiledWorld& world, const Box& reach) {
  for (CandidateCache& cache : caches_) {
    if (cache.covers(world, reach)) return cache;
  }
  CandidateCache& oldest = caches_[next_cache_++ % caches_.size()];
  oldest.cover(world, reach);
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
  state.upside_down = crate.upside_down ? 1 : 0;

  {
    const Upright upright(world_, state, tuning_, tuning_);
    Events unreported;
    const Surroundings around(upright.world(), cache_for(upright.world(), likely_reach(state, tuning_)),
                              state, tuning_, moment, in_use(&switches_), &company);
    Character character(state, around, moment - 1, unreported);
    character.is_crate = true;
    change(character);
  }
  crate.position = state.position;
  crate.velocity = state.velocity;
  crate.carried_speed = state.carried_speed;
  crate.support = state.support;
}

bool CrateMover::turn_with_gravity(Crate& crate, Tick tick) const {
  const Position centre = crate.position + Position{{}, crate.size.y / 2};
  const bool is_reversed = medium_at(world_, in_use(&switches_), centre, tick + 1).gravity < Ratio{};
  if (is_reversed == crate.upside_down) return false;
  crate.upside_down = is_reversed;
  if (std::exchange(crate.support, PieceId::none) != PieceId::none) crate.velocity = {};
  return true;
}

Attempt CrateMover::attempt(Crate& crate, const Company& company, Tick tick) {
  Attempt attempt;
  as_character(crate, company, tick + 1, [&](Character& character) {
    const Fate fate = live(character);
    attempt = Attempt::of(character, fate);
    crate.waiting = fate != Fate::alive;
    // On the ground its velocity only tells of a shove.
    const Length shove = attempt.end.min.x - attempt.seated.min.x - character.drifted;
    if (character.state.grounded)
      character.state.velocity = {within(per_tick(within(shove, kMetre * 100)), tuning_.max_speed), {}};
  });
  return attempt;
}

void CrateMover::restart(Crate& crate, const Company& company, Tick moment) {
  crate.position = crate.start;
  crate.upside_down = false;
  as_character(crate, company, moment,
               [&](Character& character) { crate.waiting = !try_respawn(character); });
}

std::optional<Position> CrateMover::fit(const Crate& crate, Tick moment) {
  resize(crate);
  return nudged_free({world_, tuning_, moment, in_use(&switches_)}, crate.position,
                     {kSearchRadius, kSearchRadius});
}

}  // namespace foothold
