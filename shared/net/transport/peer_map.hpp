#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "foothold/transport.hpp"

namespace foothold {

/// A value for each peer, in one flat table with linear probing. Every packet is looked up, with little in
/// the cache; `std::unordered_map` then waits for memory three times, and this once.
/// Adding or erasing moves other values.
template <class T>
class PeerMap {
 public:
  [[nodiscard]] T* find(PeerId peer) {
    Cell& cell = cells_[place_of(peer)];
    return cell ? &cell->second : nullptr;
  }

  [[nodiscard]] const T* find(PeerId peer) const {
    const Cell& cell = cells_[place_of(peer)];
    return cell ? &cell->second : nullptr;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Does nothing for a peer that is already here.
  void add(PeerId peer, T value) {
    if (2 * size_ >= cells_.size()) {
      for (Cell& cell : std::exchange(cells_, std::vector<Cell>(2 * cells_.size()))) settle(cell);
    }
    Cell& cell = cells_[place_of(peer)];
    if (cell) return;
    cell.emplace(peer, std::move(value));
    ++size_;
  }

  void erase(PeerId peer) {
    std::size_t place = place_of(peer);
    if (!cells_[place]) return;
    cells_[place].reset();
    --size_;
    // Those that had to pass this cell may now belong in it.
    for (place = after(place); cells_[place]; place = after(place)) {
      Cell displaced = std::exchange(cells_[place], std::nullopt);
      settle(displaced);
    }
  }

  /// Calls `visit(peer, value)` for each, in no useful order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (const Cell& cell : cells_) {
      if (cell) visit(cell->first, cell->second);
    }
  }

 private:
  using Cell = std::optional<std::pair<PeerId, T>>;

  [[nodiscard]] std::size_t after(std::size_t place) const { return (place + 1) & (cells_.size() - 1); }

  /// The peer's cell, or the empty one where it would go.
  [[nodiscard]] std::size_t place_of(PeerId peer) const {
    std::size_t place =
        after(static_cast<std::size_t>(static_cast<std::uint64_t>(peer) * 0x9E37'79B9'7F4A'7C15 >> 40));
    while (cells_[place] && cells_[place]->first != peer) place = after(place);
    return place;
  }

  void settle(Cell& cell) {
    if (cell) cells_[place_of(cell->first)] = std::move(cell);
  }

  std::vector<Cell> cells_ = std::vector<Cell>(4);
  std::size_t size_ = 0;
};

}  // namespace foothold
