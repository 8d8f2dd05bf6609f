#pragma once

#include <array>
#include <cstddef>

#include "shared/world/compiled_world.hpp"

namespace foothold {

/// The pieces within a margin of one character, so that few ticks have to ask the tree.
/// It offers exactly the pieces that the tree would, though in another order.
class CandidateCache {
 public:
  /// Refills the cache if `box` has left it.
  void cover(const CompiledWorld& world, const Box& box) {
    if (!bounds_.contains(box)) refill(world, box);
  }

  /// False only if no moving piece ever comes to the box last covered.
  [[nodiscard]] bool may_have_movers() const { return has_movers_; }

  /// Visits the pieces whose territory touches `box`.
  template <class Visit>
  void for_each(const CompiledWorld& world, const Box& box, Visit visit) const {
    if (count_ > ids_.size() || !bounds_.contains(box)) {
      world.for_each_piece(box, [&](const Piece& piece) {
        if (piece.role != Role::solid_interior) visit(piece);
      });
      return;
    }
    for (std::size_t i = 0; i < count_; ++i) {
      const Piece& piece = world.piece(ids_[i]);
      if (world.territory(piece).touches(box)) visit(piece);
    }
  }

 private:
  void refill(const CompiledWorld& world, const Box& box);

  Box bounds_ = kNowhere;
  bool has_movers_ = false;
  std::size_t count_ = 0;  // More than fit, in a crowded place.
  std::array<PieceId, 120> ids_{};
};

}  // namespace foothold
