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
    const Time wait = now - std::exchange(last_frame_, now).value_or(now);
    const bool frozen = std::exchange(ticks_, ticks) == ticks && says_all_is_well;
    run_ = frozen ? Run{run_.length + wait, std::max(run_.longest_wait, wait)} : Run{};
    longest_ = std::max(longest_, run_.length - run_.longest_wait);
  }

  [[nodiscard]] Time longest() const { return longest_; }

 private:
  struct Run {
    Time length{};
    Time longest_wait{};  // For a frame. It may have been the whole process's, and is no fault of the client.
  };

  Run run_;
  std::optional<Time> last_frame_;
  std::uint64_t ticks_ = 0;
  Time longest_{};
};

}  // namespace foothold
