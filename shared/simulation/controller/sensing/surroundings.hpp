#pragma once

#include "foothold/state.hpp"
#include "shared/simulation/controller/sensing/candidate_cache.hpp"
#include "shared/simulation/controller/sensing/company.hpp"
#include "shared/simulation/world/free_place.hpp"

namespace foothold {

/// The world at one moment, as one character meets it. Queries inside the cache's window are fast; those
/// outside are just as right. A cache serves one `Surroundings` at a time.
class Surroundings {
 public:
  /// The moment is just before `time` runs.
  Surroundings(const CompiledWorld& compiled, CandidateCache& cache, const CharacterState& character,
               const Tuning& its_tuning, Tick time, const ShapeSwitches* switched, const Company* others)
      : world(compiled),
        tuning(its_tuning),
        state(character),
        now(time),
        switches(switched),
        company(others),
        cache_(cache),
        unplaced_(cache.moving()) {}

  [[nodiscard]] Fitting fitting() const { return {world, tuning, now, switches}; }

  [[nodiscard]] Position offset_before(const Piece& piece, Tick tick) const {
    return world.offset_before(piece, tick, switches);
  }
  /// How far a piece moves during `tick`. For a body, that is the tick which is running.
  [[nodiscard]] Position travel(const Piece& piece, Tick tick) const {
    if (piece.moving) return offset_before(piece, tick + 1) - offset_before(piece, tick);
    return company != nullptr && piece.shape == ShapeId::none ? company->travel(piece.id) : Position{};
  }

  /// False only if no moving piece ever comes to `box`.
  [[nodiscard]] bool may_have_movers(const Box& box) const {
    return !cache_.answers_for(box) || (cache_.moving() != 0 && (cache_.moving() & cache_.near(box)) != 0);
  }

  /// Visits, in no fixed order, the pieces with one of `roles` that touch `box`, each where it now is.
  template <class Visit>
  void for_each(Role roles, const Box& box, Visit visit) const {
    if (is_any(roles, Role::body) && company != nullptr) company->for_each(box, visit);
    if (!cache_.answers_for(box)) {
      for_each_from_the_tree(roles, box, visit);
      return;
    }
    CandidateCache::Slots slots = cache_.with(roles);
    if (slots == 0) return;
    slots &= cache_.near(box);
    if ((slots & unplaced_) != 0) place(slots & unplaced_);
    for (; slots != 0; slots &= slots - 1) {
      const Piece& piece = cache_.first_of(slots);
      if (piece.box.touches(box) && is_on(piece)) visit(piece);
    }
  }

  /// The same for the pieces that come to `box` at any time, each at offset zero.
  void for_each_that_passes(Role roles, const Box& box, FunctionRef<const Piece&> visit) const;

  const CompiledWorld& world;
  const Tuning& tuning;
  const CharacterState& state;  ///< Its drop and its climb decide which one-way platforms hold.
  const Tick now;
  const ShapeSwitches* const switches;  ///< Null when no shape is switched.
  const Company* const company;         ///< Null in a room without contact.

 private:
  [[nodiscard]] bool is_on(const Piece& piece) const {
    return switches == nullptr || switches->is_on(piece.shape, now - 1);
  }
  void place(CandidateCache::Slots slots) const;
  void for_each_from_the_tree(Role roles, Box box, FunctionRef<const Piece&> visit) const;

  CandidateCache& cache_;
  mutable CandidateCache::Slots unplaced_;  // A moving piece is placed when it is first asked about.
};

}  // namespace foothold
