#pragma once

#include <array>

#include "foothold/contact.hpp"
#include "shared/simulation/contact/crowd.hpp"

namespace foothold {

/// Moves crates. To the controller a crate is a character of another size that presses nothing, and that
/// neither slides, bounces nor minds hazards, water or wind.
class CrateMover {
 public:
  CrateMover(const CompiledWorld& world, const ShapeSwitches& switches);

  /// Before `attempt`: turns it the way up that gravity has there. True if it did turn.
  bool turn_with_gravity(Crate& crate, Tick tick) const;
  /// Runs `tick`. One that has left the level ends up `waiting`, where it left.
  Attempt attempt(Crate& crate, const Company& company, Tick tick);
  /// Puts it at its start, just before `moment`, or leaves it waiting.
  void restart(Crate& crate, const Company& company, Tick moment);
  /// Its position, or a free place close by.
  [[nodiscard]] std::optional<Position> fit(const Crate& crate, Tick moment);

 private:
  /// Gives `change` the crate as a character, in the world as it is just before `moment`.
  template <class Change>
  void as_character(Crate& crate, const Company& company, Tick moment, Change change);
  CandidateCache& cache_for(const CompiledWorld& world, const Box& reach);
  void resize(const Crate& crate);

  const CompiledWorld& world_;
  const ShapeSwitches& switches_;
  Tuning tuning_;
  // Crates lie in heaps, so a few caches serve them all.
  std::array<CandidateCache, 16> caches_{};
  std::size_t next_cache_ = 0;
};

}  // namespace foothold
