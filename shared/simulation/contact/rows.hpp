#pragma once

#include <array>
#include <span>

#include "shared/simulation/controller/sensing/bodies.hpp"

namespace foothold {

/// What a body would do along x if no other were beside it, and what the level has been found to allow.
struct Wish {
  static constexpr Length kUnlimited = kMetre * 8'192;

  Length carry{};  ///< By what it rides, and by solids that push it.
  Length own{};
  Length shove{};  ///< The part of `own` with which it shoves.
  Length least = -kUnlimited;
  Length most = kUnlimited;
  int pushers = 1;  ///< How many must shove it. 0: none can.

  friend bool operator==(const Wish&, const Wish&) = default;
};

/// Shares out the room along x among bodies that are side by side. It is plain arithmetic on their wishes,
/// and treats left and right, and every body, alike. There are four steps:
///
/// 1. Bodies are carried until they meet.
/// 2. They make their own moves until they meet.
/// 3. Walkers that were stopped shove the rows ahead of them.
/// 4. Moving solids shove whatever is left in their way.
class Rows {
 public:
  explicit Rows(const Bodies& bodies) : bodies_(bodies) {}

  void clear();
  /// `left` must end the tick to the left of `right`, as it began. False if that was known.
  bool link(std::size_t left, std::size_t right);
  [[nodiscard]] const BodySet& linked() const { return linked_; }

  /// Works out the linked bodies' moves. Returns those that moving solids leave no room.
  BodySet solve(const std::array<Wish, kMaxBodies>& wishes);
  [[nodiscard]] Length move_of(std::size_t body) const { return moved_[body]; }
  /// The whole row that `body` is squeezed in, among those that `solve` returned.
  [[nodiscard]] BodySet row_of(std::size_t body, const BodySet& squeezed) const;

 private:
  using Lengths = std::array<Length, kMaxBodies>;
  /// For each body, some characters: bit n stands for pawn n.
  using Teams = std::array<std::uint64_t, kMaxBodies>;

  [[nodiscard]] const BodySet& ahead(std::size_t body, int direction) const {
    return neighbours_[body][direction > 0 ? 1 : 0];
  }
  /// After the moves so far, to a neighbour in that direction.
  [[nodiscard]] Length gap(std::size_t body, std::size_t next, int direction) const;
  [[nodiscard]] Length allowed(std::size_t body, Length move) const;
  template <class Visit>
  void for_each_going(int direction, Visit visit) const;

  void cut_short(Lengths& moves) const;
  void add(const Lengths& moves);
  void cancel_opposed(Lengths& shoves) const;
  void pass_along(const Lengths& shoves, int direction, Lengths& moves) const;
  void shove(Lengths& shoves);
  BodySet yield_to_solids();

  const Bodies& bodies_;
  const Wish* wishes_ = nullptr;
  BodySet linked_;
  std::array<std::array<BodySet, 2>, kMaxBodies> neighbours_{};  // To the left, and to the right.
  std::array<std::uint8_t, kMaxBodies> from_left_{};             // The first `count_` are the linked bodies.
  std::size_t count_ = 0;
  bool is_sorted_ = true;
  Lengths moved_{};
};

}  // namespace foothold
