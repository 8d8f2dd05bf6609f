#include "shared/simulation/controller/sensing/candidate_cache.hpp"

#include <algorithm>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

constexpr int kUsualSizeBits = 19;  // 8 m.

}  // namespace

void CandidateCache::refill(const CompiledWorld& world, const Box& box) {
  is_of_mirror_ = world.original != nullptr;
  // The window leaves room to move. Among many small shapes it shrinks until they fit.
  const Length size = std::max(box.width(), box.height());
  const auto least_bits = static_cast<int>(std::bit_width(static_cast<std::uint32_t>((size + size / 4).raw)));
  int bits = std::max(kUsualSizeBits, least_bits);
  while (!try_fill(world, box.centre(), bits) && bits > least_bits) --bits;
}

bool CandidateCache::try_fill(const CompiledWorld& world, Position centre, int size_bits) {
  const Length half{1 << (size_bits - 1)};
  window_ = {centre - Position{half, half}, centre + Position{half - kUnit, half - kUnit}};
  complete_ = kNowhere;
  cell_size_bits_ = size_bits - kCellBits;
  moving_ = 0;
  by_role_ = {};
  columns_ = rows_ = {};

  std::size_t count = 0;
  world.index.for_each(window_, [&](const Piece& piece) {
    if (piece.role == Role::solid_interior) return;
    if (count < pieces_.size()) add(piece, count);
    ++count;
  });
  if (count > pieces_.size()) return false;

  for (std::size_t i = 1; i < kCells; ++i) {
    columns_[i].begun |= columns_[i - 1].begun;
    rows_[i].begun |= rows_[i - 1].begun;
    columns_[kCells - 1 - i].unfinished |= columns_[kCells - i].unfinished;
    rows_[kCells - 1 - i].unfinished |= rows_[kCells - i].unfinished;
  }
  complete_ = window_;
  return true;
}

void CandidateCache::add(const Piece& piece, std::size_t slot) {
  const Slots bit = Slots{1} << slot;
  const Vector<std::uint32_t> low = cell_at(window_.nearest_to(piece.box.min));
  const Vector<std::uint32_t> high = cell_at(window_.nearest_to(piece.box.max));
  pieces_[slot] = piece;
  columns_[low.x].begun |= bit;
  columns_[high.x].unfinished |= bit;
  rows_[low.y].begun |= bit;
  rows_[high.y].unfinished |= bit;
  by_role_[std::countr_zero(static_cast<unsigned>(piece.role))] |= bit;
  moving_ |= piece.moving ? bit : 0;
}

}  // namespace foothold
