#pragma once

#include <cmath>

#include "foothold/units.hpp"
#include "shared/support/seconds.hpp"

namespace foothold {

/// Hides a correction: the error is added to the drawn position, and then decays to nothing.
class ErrorSmoothing {
 public:
  /// The true position has just jumped from `before` to `after`. A long jump is a teleport, and snaps.
  /// `warped` is how much further warps have taken it now: that part snaps however short it is.
  void absorb(Point before, Point after, Point warped = {}) {
    const Point whole = before - after;
    const Point rest = whole + warped;
    // Warps that end in one place may cancel an error, and a state from the server may hide one.
    offset_ = offset_ + (std::hypot(rest.x, rest.y) < std::hypot(whole.x, whole.y) ? rest : whole);
    if (std::hypot(offset_.x, offset_.y) > kSnapMetres) clear();
  }

  void decay(Time elapsed) {
    if (offset_ == Point{}) return;
    const double left = std::exp(-to_seconds(elapsed) / kSeconds);
    offset_ = {offset_.x * left, offset_.y * left};
    if (std::hypot(offset_.x, offset_.y) < kInvisibleMetres) clear();
  }

  /// However large.
  void set(Point offset) { offset_ = offset; }
  void clear() { offset_ = {}; }
  [[nodiscard]] Point offset() const { return offset_; }

 private:
  static constexpr double kSnapMetres = 3;
  static constexpr double kInvisibleMetres = 1e-4;
  static constexpr double kSeconds = 0.06;

  Point offset_;
};

}  // namespace foothold
