#pragma once

#include <algorithm>

#include "foothold/network.hpp"

namespace foothold {

/// A rate limit that lets a burst through.
class TokenBucket {
 public:
  /// One each `interval` in the long run, and `burst` at once.
  TokenBucket(Time interval, int burst) : interval_(interval), depth_(interval * burst) {}

  /// False when there is none left.
  bool spend(Time now) {
    refilled_at_ = std::max(refilled_at_, now);
    if (refilled_at_ - now >= depth_) return false;
    refilled_at_ += interval_;
    return true;
  }

 private:
  Time interval_;
  Time depth_;
  Time refilled_at_ = Time::min();
};

}  // namespace foothold
