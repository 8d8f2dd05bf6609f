#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "foothold/network.hpp"

namespace foothold {

/// Measures freezes: runs of frames in which a client says that all is well, and yet predicts no tick.
class FreezeWatch {
 public:
  /// A few frames without a tick are usual. This long is a bug.
  static constexpr Time kLimit = std::chrono::seconds(1);

  /// After each frame. `ticks` is how many the client has predicted so far.
  void note_frame(Time now, bool says_all_is_well, std::uint64_t ticks) {
    if (!since_ || !says_all_is_well || ticks != ticks_) since_ = now;
    ticks_ = ticks;
    longest_ = std::max(longest_, now - *since_);
  }

  [[nodiscard]] Time longest() const { return longest_; }

 private:
  std::optional<Time> since_;
  std::uint64_t ticks_ = 0;
  Time longest_{};
};

}  // namespace foothold
