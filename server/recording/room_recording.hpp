#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/players/party.hpp"
#include "server/players/roster.hpp"
#include "server/replication/switch_log.hpp"
#include "shared/replay/block_writer.hpp"

namespace foothold {

/// Writes down all that a room's characters' ticks depend on. It uses final ticks only.
/// Without a recorder, or once that has stopped the recording, it does nothing.
class RoomRecording {
 public:
  /// What is recorded. It is the room's own, and outlives the recording.
  struct Source {
    const RoomRules& rules;
    const std::string& name;
    std::uint64_t number;
    const Environment& environment;
    const Roster& roster;
    const SwitchLog& switches;
    const std::map<PlayerId, Member*>& members;
  };

  /// It begins with the room as it is, just before the tick `first`.
  RoomRecording(const Source& room, Tick first);
  ~RoomRecording();

  void level_began(Tick first);
  void appeared(Slot slot, const Avatar& avatar);
  void stepped(Slot slot, const Avatar& avatar) {
    if (writer_) write_step(slot, avatar);
  }
  /// With contact, in place of those two.
  void room_stepped(const Timeline& timeline) {
    if (writer_) writer_->room().step(timeline, timeline.now());
  }
  void left(Slot slot, Reason reason);
  /// `other_room` is the one that it has come from, or is going to.
  void note(AttendanceNote::Kind kind, const Attendee& who, Tick now, Reason reason = Reason::none,
            const std::string& other_room = {});
  void arrived(const Attendee& who, Tick now);
  void switched(const ShapeSwitch& change, Tick now);
  /// At the end of each tick.
  void ticked(Tick now);

 private:
  void open_file(Tick first);
  void write_step(Slot slot, const Avatar& avatar);

  Source room_;
  std::unique_ptr<replay::BlockWriter> writer_;
  bool is_used_ = false;  // The room has run a tick, or had someone in it.
};

}  // namespace foothold
