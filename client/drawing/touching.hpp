// Each body fades its own corrections, so two that touch could be drawn apart, or inside each other.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "foothold/units.hpp"

namespace foothold {

/// Limits how far the drawing offsets of neighbouring bodies may differ, by shrinking them towards zero. A
/// body without an offset therefore never gets one. Reuse one, and it soon stops allocating.
class TouchKeeper {
 public:
  struct Body {
    Point min;  ///< Its box without the offset, in metres.
    Point max;
    Point offset;
  };

  /// Besides their boxes' own limits, these two offsets may differ by only so much in the next `settle`.
  void tie(std::size_t first, std::size_t second, Point slack) { limits_.push_back({first, second, slack}); }
  /// Only the first `solid` bodies have boxes.
  void settle(std::span<Body> bodies, std::size_t solid);

 private:
  struct Limit {
    std::size_t first;
    std::size_t second;
    Point slack;
  };

  void add_limit(std::span<const Body> bodies, std::size_t first, std::size_t second, double reach);

  std::vector<Limit> limits_;
};

}  // namespace foothold
