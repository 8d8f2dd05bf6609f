#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "foothold/network.hpp"

namespace foothold {

/// How many reliable bytes a download may have on their way. It is twice what the link has been seen to carry
/// in its shortest round trip. So it doubles with each round trip until a queue builds up, and then holds.
class SendWindow {
 public:
  static constexpr std::size_t kLeast = std::size_t{32} << 10;
  static constexpr std::size_t kMost = std::size_t{512} << 10;

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// Each tick, with the transport's backlog before anything more is sent...
  void note_delivered(std::size_t backlog, Time now) {
    delivered_ += backlog_ - std::min(backlog, backlog_);
    if (!round_began_ || delivered_ < round_bytes_) return;
    const Time took = std::max(now - *std::exchange(round_began_, std::nullopt), Time{1});
    shortest_ = std::min(shortest_, took);
    bytes_ = std::clamp(static_cast<std::size_t>(2 * static_cast<std::int64_t>(delivered_) *
                                                 shortest_.count() / took.count()),
                        kLeast, kMost);
  }

  /// ...and after. A round ends when all that was then on its way has been delivered.
  void note_sent(std::size_t backlog, Time now) {
    backlog_ = backlog;
    if (round_began_ || backlog == 0) return;
    round_began_ = now;
    round_bytes_ = backlog;
    delivered_ = 0;
  }

 private:
  std::size_t bytes_ = kLeast;
  std::size_t backlog_ = 0;
  std::optional<Time> round_began_;
  std::size_t round_bytes_ = 0;
  std::size_t delivered_ = 0;  // In this round.
  Time shortest_ = Time::max();
};

}  // namespace foothold
