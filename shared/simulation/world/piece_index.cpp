#include "shared/simulation/world/piece_index.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

constexpr std::size_t kMaxLeafSize = 32;
constexpr int kSmallestCellBits = 19;  // 8 m.

/// Names the cell that holds the box's centre, in the finest grid whose cells are as large as the box.
std::uint64_t cell_of(const Box& box) {
  int bits = kSmallestCellBits;
  while (bits < 31 && std::max(box.width(), box.height()).raw > 1 << bits) ++bits;
  const auto index = [&](Length length) -> std::uint64_t {
    return (static_cast<std::uint32_t>(length.raw) + (1U << 31)) >> bits;
  };
  return static_cast<std::uint64_t>(bits) << 32 | index(box.centre().x) << 16 | index(box.centre().y);
}

}  // namespace

PieceIndex::PieceIndex(const std::vector<Piece>& entries) {
  std::vector<std::pair<std::uint64_t, std::size_t>> by_cell;
  by_cell.reserve(entries.size());
  for (const Piece& entry : entries) by_cell.emplace_back(cell_of(entry.box), by_cell.size());
  std::sort(by_cell.begin(), by_cell.end());

  entries_.reserve(entries.size());
  leaf_starts_.push_back(0);
  Box leaf;
  for (std::size_t i = 0; i < by_cell.size(); ++i) {
    const Piece& entry = entries_.emplace_back(entries[by_cell[i].second]);
    leaf = i == leaf_starts_.back() ? entry.box : leaf.joined(entry.box);
    const bool cell_ends = i + 1 == by_cell.size() || by_cell[i + 1].first != by_cell[i].first;
    if (!cell_ends && entries_.size() - leaf_starts_.back() < kMaxLeafSize) continue;
    tree_.insert(leaf, static_cast<std::uint32_t>(leaf_starts_.size() - 1));
    leaf_starts_.push_back(static_cast<std::uint32_t>(entries_.size()));
  }
}

}  // namespace foothold
