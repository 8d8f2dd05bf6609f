#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "foothold/network.hpp"

namespace foothold {

/// Measures freezes: runs of frames in which a client says that all is well, and yet predicts no tick.
class FreezeWatch {
 public:
  /// A few frames without a tick are usual. This long is a bug.
  static constexpr Time kLimit = std::chrono::seconds(1);

  /// After each frame. `ticks` is how many the client has predicted so far.
  void note_frame(Time now, bool says_all_is_well, std::uint64_t ticks) {
    const bool frozen = std::exchange(ticks_, ticks) == ticks && says_all_is_well;
    since_ = frozen ? std::optional(since_.value_or(now)) : std::nullopt;
    longest_ = std::max(longest_, now - since_.value_or(now));
  }

  [[nodiscard]] Time longest() const { return longest_; }

 private:
  // The first such frame. The wait before it may have been the whole process's, and is no fault of the
  // client.
  std::optional<Time> since_;
  std::uint64_t ticks_ = 0;
  Time longest_{};
};

}  // namespace foothold
