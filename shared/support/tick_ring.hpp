#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "foothold/units.hpp"
#include "shared/support/prefetch.hpp"

namespace foothold {

/// A value for each recent tick, in memory taken once. A newer tick pushes out the one a capacity before it.
template <class T>
class TickRing {
 public:
  explicit TickRing(int ticks) : cells_(std::bit_ceil(static_cast<std::size_t>(ticks))) {}

  [[nodiscard]] int capacity() const { return static_cast<int>(cells_.size()); }

  T& put(Tick tick, const T& value) {
    Cell& cell = cells_[index(tick)];
    cell = {tick, value};
    return cell.value;
  }

  [[nodiscard]] const T* find(Tick tick) const {
    const Cell& cell = cells_[index(tick)];
    return cell.tick == tick ? &cell.value : nullptr;
  }

  [[nodiscard]] T* find(Tick tick) {
    Cell& cell = cells_[index(tick)];
    return cell.tick == tick ? &cell.value : nullptr;
  }

  /// For a tick that is known to be here.
  [[nodiscard]] const T& operator[](Tick tick) const { return cells_[index(tick)].value; }
  [[nodiscard]] T& operator[](Tick tick) { return cells_[index(tick)].value; }

  void prefetch(Tick tick) const { foothold::prefetch(cells_[index(tick)]); }

 private:
  struct Cell {
    Tick tick{std::numeric_limits<std::int64_t>::min()};
    T value{};
  };

  [[nodiscard]] std::size_t index(Tick tick) const {
    return static_cast<std::size_t>(tick.count) & (cells_.size() - 1);
  }

  std::vector<Cell> cells_;
};

}  // namespace foothold
