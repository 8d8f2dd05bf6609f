#pragma once

#include <cstdint>
#include <cstdlib>

#include "foothold/input.hpp"

namespace foothold {

/// Takes the trembling out of a stick, which would otherwise be sent to everyone. An axis keeps its value
/// until the stick has moved away from that, and then follows at once. So it adds no delay.
class StickFilter {
 public:
  /// The largest error, of `kFullAxis`.
  static constexpr int kTolerance = 4;

  Input filtered(Input input) {
    input.x = x_ = steadied(x_, input.x);
    input.y = y_ = steadied(y_, input.y);
    return input;
  }

 private:
  static std::int8_t steadied(std::int8_t held, std::int8_t raw) {
    const int size = std::abs(raw);
    // A stick that is let go, or at its stop, always counts.
    if (std::abs(raw - held) <= kTolerance && size != 0 && size < kFullAxis) return held;
    if (size <= kTolerance / 2) return 0;
    return size >= kFullAxis - kTolerance / 2 ? static_cast<std::int8_t>(raw > 0 ? kFullAxis : -kFullAxis)
                                              : raw;
  }

  std::int8_t x_ = 0;
  std::int8_t y_ = 0;
};

}  // namespace foothold
