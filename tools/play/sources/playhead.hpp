#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "foothold/network.hpp"
#include "foothold/units.hpp"
#include "shared/support/seconds.hpp"

namespace foothold::play {

/// The player's hold on time.
struct Playhead {
  struct Range {
    Tick first;
    Tick last;
  };

  static constexpr double kMinSpeed = 1.0 / 16;
  static constexpr double kMaxSpeed = 8;

  bool paused = false;
  double speed = 1;
  Tick tick;                   ///< The one shown. The source sets this...
  std::optional<Range> range;  ///< ...and this, if it can seek.
  std::optional<Tick> seek;    ///< Where to go in the next update.
  int steps = 0;

  /// At the end of a recording, it starts again.
  void toggle() {
    paused = !paused;
    if (!paused && range && tick >= range->last) seek = range->first;
  }

  /// Pauses, and goes on by one tick.
  void step() {
    paused = true;
    ++steps;
  }

  void step_back() {
    if (!range) return;
    paused = true;
    seek = seek.value_or(tick) - 1;
  }

  /// For the source: how many ticks to go on by. After a long frame it does not try to catch up.
  double take_ticks(Time elapsed, int tick_rate) {
    const double running = paused ? 0 : std::min(to_seconds(elapsed), 0.25) * speed * tick_rate;
    return running + std::exchange(steps, 0);
  }
};

}  // namespace foothold::play
