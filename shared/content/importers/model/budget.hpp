#pragma once

#include <cstddef>
#include <string>

#include "shared/content/importers/model/request.hpp"

namespace foothold::importers {

/// What is left of one limit.
class TokenBucket {
 public:
  TokenBucket(std::size_t limit, const char* things) : limit_(limit), things_(things) {}

  /// Past the limit it calls `culprit.fail(cause)`, which throws.
  template <class Culprit>
  void spend(std::size_t amount, const Culprit& culprit) {
    if (amount > limit_ - spent_)
      culprit.fail("more than the limit of " + std::to_string(limit_) + " " + things_);
    spent_ += amount;
  }

 private:
  std::size_t limit_;
  std::size_t spent_ = 0;
  const char* things_;
};

struct Budget {
  explicit Budget(const Limits& limits)
      : layers(limits.layers, "layers"),
        cells(limits.cells, "cells, over all layers"),
        tiles(limits.tiles, "different tiles in use"),
        copies(limits.copied_bytes, "bytes of properties and shapes, counting every use of each"),
        placed_points(limits.placed_points, "points in shapes before merging"),
        max_shapes(limits.shapes) {}

  TokenBucket layers;
  TokenBucket cells;
  TokenBucket tiles;
  TokenBucket copies;
  TokenBucket placed_points;
  std::size_t max_shapes;
};

}  // namespace foothold::importers
