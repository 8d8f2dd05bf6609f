#pragma once

#include <algorithm>
#include <optional>

#include "shared/net/protocol/protocol.hpp"
#include "shared/support/seconds.hpp"

namespace foothold {

inline constexpr int kMaxInputDelay = 30;

/// How many ticks behind the prediction clock a room with contact is shown. Inputs are still taken and sent
/// at that clock, so a change of delay cannot drop or double one. The picture only runs a little slow or
/// fast.
class InputDelay {
 public:
  explicit InputDelay(std::optional<int> fixed) : fixed_(fixed) {}

  void steer(Time round_trip, double elapsed_ticks) {
    const double share =
        std::clamp((to_seconds(round_trip) - kShortSeconds) / (kLongSeconds - kShortSeconds), 0.0, 1.0);
    const double target = fixed_ ? *fixed_ : kLeast + (kMost - kLeast) * share;
    const double from = ticks_.value_or(target);
    ticks_ = std::clamp(target, from - kSlew * elapsed_ticks, from + kSlew * elapsed_ticks);
  }

  [[nodiscard]] double ticks() const { return ticks_.value_or(0); }

 private:
  static constexpr double kLeast = 2;
  static constexpr double kMost = 4;
  static constexpr double kShortSeconds = 0.13;
  static constexpr double kLongSeconds = 0.17;
  static constexpr double kSlew = 0.03;

  std::optional<int> fixed_;
  std::optional<double> ticks_;
};

}  // namespace foothold
