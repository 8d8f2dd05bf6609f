#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

/// Copies of the pieces in a square window around one character, so that few ticks have to ask the tree.
/// It holds exactly the pieces that the tree would offer, and is therefore no part of the state.
class CandidateCache {
 public:
  /// Bit n stands for slot n.
  using Slots = std::uint64_t;

  [[nodiscard]] bool covers(const CompiledWorld& world, const Box& box) const {
    return window_.contains(box) && is_of_mirror_ == (world.original != nullptr);
  }
  /// Moves the window if `box` has left it.
  void cover(const CompiledWorld& world, const Box& box) {
    if (!covers(world, box)) refill(world, box);
  }

  /// Whether it has every piece that ever comes to `box`. In a crowded place it has not.
  [[nodiscard]] bool answers_for(const Box& box) const { return complete_.contains(box); }

  /// Every piece that ever comes to a box that it answers for, and some that nearly do.
  [[nodiscard]] Slots near(const Box& box) const {
    const Vector<std::uint32_t> low = cell_at(box.min);
    const Vector<std::uint32_t> high = cell_at(box.max);
    return columns_[high.x].begun & columns_[low.x].unfinished & rows_[high.y].begun &
           rows_[low.y].unfinished;
  }
  [[nodiscard]] Slots with(Role roles) const {
    Slots slots = 0;
    for (std::size_t bit = 0; bit < by_role_.size(); ++bit) {
      if (is_any(static_cast<Role>(1 << bit), roles)) slots |= by_role_[bit];
    }
    return slots;
  }
  [[nodiscard]] Slots moving() const { return moving_; }

  /// The piece in the lowest of `slots`. Whoever uses a moving one first puts its box where it is wanted.
  [[nodiscard]] Piece& first_of(Slots slots) { return pieces_[std::countr_zero(slots)]; }

 private:
  static constexpr int kCellBits = 5;
  static constexpr std::uint32_t kCells = 1 << kCellBits;

  /// A column or a row of the window.
  struct Strip {
    Slots begun;       // The pieces that begin in it or before it.
    Slots unfinished;  // Those that end in it or after it.
  };

  [[nodiscard]] Vector<std::uint32_t> cell_at(Position place) const {
    const Position inside = place - window_.min;
    return {(static_cast<std::uint32_t>(inside.x.raw) >> cell_size_bits_) % kCells,
            (static_cast<std::uint32_t>(inside.y.raw) >> cell_size_bits_) % kCells};
  }
  void refill(const CompiledWorld& world, const Box& box);
  bool try_fill(const CompiledWorld& world, Position centre, int size_bits);
  void add(const Piece& piece, std::size_t slot);

  Box window_ = kNowhere;
  Box complete_ = kNowhere;  // The window, unless its pieces did not fit.
  int cell_size_bits_ = 0;
  bool is_of_mirror_ = false;
  Slots moving_ = 0;
  std::array<Slots, kRoleCount> by_role_{};
  std::array<Strip, kCells> columns_{};
  std::array<Strip, kCells> rows_{};
  std::array<Piece, 64> pieces_{};
};

}  // namespace foothold
