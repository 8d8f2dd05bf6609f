// Moving a room's bodies together, without favourites.
//
// No body is ever moved by anything but a whole tick of the controller, so all that the controller promises
// still holds. What is worked out here is only the limits that each of those ticks runs under, in rounds:
//
// 1. Each body runs its tick, the lowest first. Those under it have moved already, and it meets them as
//    it meets moving platforms: they carry, lift and bear it. It does not see the others. Mostly that is
//    all.
// 2. Where two that began side by side have run into each other, `Rows` shares out the room among them
//    and their neighbours, and each gets a limit to the left or the right.
// 3. Where one could not be lifted far enough, the stack under it gets roofs.
// 4. Those whose limits have changed run the tick again from its start, and so do those that they bear.
//    One that cannot keep to a limit has met a solid, which the next round allows for.
//
// Only a moving solid can leave a row or a stack no room at all. Its characters are then crushed, or its
// crates if it has none, and the others start again. Should the rounds not settle, whoever still clashes is
// pinned where it began, which always fits.
//
// Every step treats all bodies alike and at once, so neither their slots nor a mirror changes the result.
#pragma once

#include <array>

#include "shared/simulation/contact/rows.hpp"
#include "shared/simulation/controller/motion/character.hpp"
#include "shared/simulation/controller/tick/tick.hpp"

namespace foothold {

/// What one run of a body's tick gave.
struct Attempt {
  static Attempt of(const Character& character, Fate fate) {
    return {character.body(), character.tuning.body_at(character.start + character.shoved),
            character.shoved.x + character.ride_refused + character.drifted, character.on_foot,
            fate == Fate::crushed};
  }

  Box end;
  Box seated;      ///< Once carried and lifted, and before its own move.
  Length carry{};  ///< To the right, had no limit held it back.
  bool on_foot = false;
  bool crushed = false;
};

class Crowd {
 public:
  /// Runs one body's tick from its start, in place of any earlier run.
  class Mover {
   public:
    virtual ~Mover() = default;
    virtual Attempt attempt(std::size_t body, const Company& company) = 0;
  };

  Crowd(const CompiledWorld& world, Bodies& bodies) : world_(world), bodies_(bodies), rows_(bodies) {}

  /// How many must shove it in the coming move; 0 if none can. Set it for every body.
  void set_pushers(std::size_t body, int pushers) { wishes_[body].pushers = pushers; }
  /// Moves every body to its end. One that is not `awake` stays as it is, unless another disturbs it. Returns
  /// those that are crushed, which are no longer among the bodies. Nothing moves or crushes the `fixed` ones.
  BodySet move(const BodySet& awake, const BodySet& fixed, Mover& mover);

 private:
  void sort_from_below();
  void start_over();
  void run_ticks(Mover& mover);
  void learn(std::size_t body, const Attempt& attempt);
  void find_clashes();
  void judge_pair(std::size_t a, std::size_t b);
  void link_neighbours();
  void set_limits(std::size_t body, const Limits& limits);
  void share_rows();
  void lower_roofs();
  [[nodiscard]] std::optional<Length> floor_over(std::size_t lower, std::size_t upper) const;
  void pin();
  void crush(const BodySet& squeezed);

  const CompiledWorld& world_;
  Bodies& bodies_;
  Rows rows_;
  std::array<std::uint8_t, kMaxBodies> from_below_{};  // The first `count_` are the bodies.
  std::size_t count_ = 0;
  std::array<Wish, kMaxBodies> wishes_{};
  std::array<Limits, kMaxBodies> limits_{};
  std::array<Box, kMaxBodies> seated_{};
  std::array<BodySet, kMaxBodies> pressing_{};  // Those that keep each under its roof.

  BodySet fixed_;
  BodySet run_;       // They have run at least once.
  BodySet stale_;     // They must run again.
  BodySet changed_;   // They have moved since clashes were last looked for.
  BodySet clashing_;  // They have run into another.
  BodySet crushed_;
  BodySet doomed_;  // Crushed in this round.
  bool rows_are_stale_ = false;
  bool needs_roofs_ = false;
};

}  // namespace foothold
