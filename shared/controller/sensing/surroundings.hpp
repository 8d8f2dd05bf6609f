#pragma once

#include <array>
#include <cstddef>

#include "foothold/state.hpp"
#include "shared/controller/sensing/candidate_cache.hpp"
#include "shared/world/compiled_world.hpp"

namespace foothold {

/// The world at one moment, as one character meets it.
class Surroundings {
 public:
  /// The moment is just before `time` runs.
  Surroundings(const CompiledWorld& compiled, CandidateCache& candidates, const CharacterState& character,
               Tick time)
      : world(compiled), tuning(compiled.tuning), cache(candidates), state(character), now(time) {}

  /// Gathers the few pieces in `reach`, which makes queries inside it fast. Those outside are just as right.
  void focus(const Box& reach);

  /// Visits, in no fixed order, the pieces with one of `roles` that touch `box`, each where it now is.
  template <class Visit>
  void for_each(Role roles, const Box& box, Visit visit) const {
    if (!focus_.contains(box)) {
      for_each_out_of_focus(roles, box, visit);
      return;
    }
    if (!is_any(roles, roles_in_focus_)) return;
    for (std::size_t i = 0; i < count_; ++i) {
      if (is_any(near_[i].role, roles) && near_[i].box.touches(box)) visit(near_[i]);
    }
  }

  /// The same for the pieces that come to `box` at any time, each at offset zero.
  template <class Visit>
  void for_each_that_passes(Role roles, const Box& box, Visit visit) const {
    cache.for_each(world, box, [&](const Piece& piece) {
      if (is_any(piece.role, roles)) visit(piece);
    });
  }

  const CompiledWorld& world;
  const Tuning& tuning;
  CandidateCache& cache;
  const CharacterState& state;  ///< Its drop and its climb decide which one-way platforms hold.
  const Tick now;

 private:
  void for_each_out_of_focus(Role roles, const Box& box, FunctionRef<const Piece&> visit) const;

  static constexpr std::size_t kCapacity = 16;

  Box focus_ = kNowhere;
  Role roles_in_focus_{};
  std::size_t count_ = 0;
  union {  // Left uninitialised: clearing it would cost a tenth of a tick.
    std::array<Piece, kCapacity> near_;
  };
};

}  // namespace foothold
