// From a shape's points to a tidy, checked outline in integers.
#pragma once

#include <cstdint>
#include <vector>

#include "foothold/level.hpp"

namespace foothold {

/// Checks the shapes of one level.
class OutlineMaker {
 public:
  /// A box gives its two corners, a polygon its corners anticlockwise, a line its bends and ends.
  /// The result lasts until the next call. Throws `InputError`.
  const std::vector<Position>& make(const Shape& shape);

 private:
  void tidy_polygon();
  void refuse_crossings();

  std::vector<Position> points_;
  // Long edges that lie close can make the crossing test quadratic, so a level has only so many pairs.
  std::int64_t pairs_left_ = 100'000'000;
};

}  // namespace foothold
