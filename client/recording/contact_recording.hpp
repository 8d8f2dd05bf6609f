#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "shared/replay/block_writer.hpp"
#include "shared/replay/forecast.hpp"

namespace foothold {

/// Writes down one level of a room with contact as a client saw it: the ticks that were confirmed, and the
/// cause of each correction of the own character.
class ContactRecording {
 public:
  ContactRecording(replay::BlockWriter& writer, Environment environment);

  /// For a switch that was not known before.
  void switched(const ShapeSwitch& change);
  /// The room begins anew, from a keyframe.
  void interrupted();
  /// At the end of each frame. `base` is the oldest tick that a rollback may go back to. A spectator has no
  /// `own`.
  void predicted(const Timeline& timeline, std::optional<std::size_t> own, Tick base);
  /// The ticks of the last frame have been run again.
  void resimulated(const Timeline& timeline);
  void confirmed(const Timeline& timeline, Tick tick);
  /// The room's hash was the server's at `base`, and is not at `tick`.
  void desynced(const Timeline& timeline, std::size_t own, Tick base, Tick tick);

 private:
  replay::BlockWriter& writer_;
  Environment environment_;  // With the switches that the forecast knew.
  std::vector<ShapeSwitch> late_;
  bool is_flooded_ = false;  // More came than `late_` holds.
  std::shared_ptr<const ShapeSwitches> newest_;
  replay::Forecast forecast_;
  int unflushed_ticks_ = 0;
};

}  // namespace foothold
