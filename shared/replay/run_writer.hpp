#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shared/net/protocol/room_codec.hpp"
#include "shared/replay/block.hpp"
#include "shared/simulation/timeline/timeline.hpp"

namespace foothold::replay {

/// Gathers the final ticks of a room with contact into runs.
class RunWriter {
 public:
  explicit RunWriter(int runs_per_keyframe) : runs_per_keyframe_(runs_per_keyframe) {}

  /// `timeline` remembers `tick` and the one before, and still has its commands. A tick that has been written
  /// already is ignored.
  void step(const Timeline& timeline, Tick tick);
  /// The room has been replaced, so the next tick does not follow from the last.
  void interrupt() { follows_ = false; }
  /// All that has been written since the last call.
  std::vector<RoomRun> take();

  /// Empty before the first tick.
  [[nodiscard]] std::optional<Tick> next() const { return next_; }

 private:
  void end_run();

  int runs_per_keyframe_;
  int runs_since_keyframe_ = 0;
  std::optional<Tick> next_;
  bool follows_ = false;
  RoomRun run_;
  RoomTicks ticks_;
  std::vector<RoomRun> ended_;
};

}  // namespace foothold::replay
