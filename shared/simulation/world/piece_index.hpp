#pragma once

#include <cstdint>
#include <vector>

#include "shared/simulation/world/box_tree.hpp"
#include "shared/simulation/world/piece.hpp"

namespace foothold {

/// Finds pieces by place. Neighbours share a leaf of the tree and lie together in memory, which keeps the
/// tree of a tiled level small and a query within a few cache lines.
class PieceIndex {
 public:
  PieceIndex() = default;
  explicit PieceIndex(const std::vector<Piece>& entries);

  /// Visits, in no fixed order, exactly the entries that touch `box`.
  template <class Visit>
  void for_each(const Box& box, Visit visit) const {
    tree_.query(box, [&](std::uint32_t leaf) {
      for (std::uint32_t i = leaf_starts_[leaf]; i < leaf_starts_[leaf + 1]; ++i) {
        if (entries_[i].box.touches(box)) visit(entries_[i]);
      }
    });
  }

 private:
  std::vector<Piece> entries_;
  std::vector<std::uint32_t> leaf_starts_;  // And the end of the last.
  BoxTree tree_;
};

}  // namespace foothold
