#pragma once

#include <optional>

#include "server/room/room.hpp"
#include "shared/replay/journal.hpp"

namespace foothold {

/// Writes down all that a room's characters' ticks depend on. It uses final ticks only.
class RoomRecording {
 public:
  /// It begins with the room as it is, just before the tick `first`.
  RoomRecording(Recorder& recorder, const Room& room, const SwitchLog& switches, Tick first);

  void level_began(Tick first) { journal_.begin_level(room_.world(), first); }
  void appeared(Slot slot, const Avatar& avatar);
  void stepped(Slot slot, const Avatar& avatar);
  void left(Slot slot, Reason reason);
  void switched(const ShapeSwitch& change) { journal_.add({room_.now(), change}); }

  /// At the end of each tick. False once the recording has stopped.
  bool ticked();
  [[nodiscard]] std::size_t weight() const { return journal_.weight(); }

 private:
  const Room& room_;
  replay::Journal journal_;
};

}  // namespace foothold
