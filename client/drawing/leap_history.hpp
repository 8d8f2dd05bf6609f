#pragma once

#include <cstddef>

#include "shared/simulation/timeline/leap.hpp"
#include "shared/support/tick_ring.hpp"

namespace foothold {

/// One pawn's recent leaps, which its timeline's states do not show.
class LeapHistory {
 public:
  explicit LeapHistory(int ticks) : ticks_(ticks) {}

  /// After each tick that the timeline runs, for the first time or again.
  void note(const Timeline& timeline, std::size_t pawn = 0) {
    const Tick last = timeline.now() - 1;
    if (ticks_.find(last) == nullptr) ticks_.put(last, {{}, newest_});
    newest_ = ticks_[last].warps + to_metres(timeline.pawn(pawn).warped());
    ticks_.put(timeline.now(), {leap_of(timeline, pawn), newest_});
  }

  [[nodiscard]] Position leap_at(Tick tick) const {
    const Leap* found = ticks_.find(tick);
    return found != nullptr ? found->offset : Position{};
  }

  /// The sum of all warps up to this tick. A resimulation that adds or removes one changes it by as much.
  [[nodiscard]] Point warps_through(Tick tick) const {
    const Leap* found = ticks_.find(tick);
    return found != nullptr ? found->warps : newest_;
  }

 private:
  struct Leap {
    Position offset;
    Point warps;
  };

  TickRing<Leap> ticks_;
  Point newest_;
};

}  // namespace foothold
