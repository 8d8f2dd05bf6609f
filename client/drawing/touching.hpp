// Each body fades its own corrections, so two that touch could be drawn apart, or one inside another or a
// wall.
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
    Point move{};      ///< During the tick that is being drawn.
    double aside = 0;  ///< How far `round_corners` has moved its box.
  };

  /// The straight line between two ticks can cut a neighbour's corner. This moves such boxes aside, which are
  /// `share` of the way through their moves.
  static void round_corners(std::span<Body> bodies, double share);
  /// After the next `settle`, this body's offset does not take it into that box of the level.
  void keep_out(std::size_t body, Point min, Point max) { walls_.push_back({body, {min, max, {}}}); }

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

  struct Wall {
    std::size_t body;
    Body box;
  };

  void add_limit(std::span<const Body> bodies, std::size_t first, std::size_t second, double reach);

  std::vector<Limit> limits_;
  std::vector<Wall> walls_;
};

}  // namespace foothold
