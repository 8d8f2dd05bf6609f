#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "shared/net/protocol/protocol.hpp"
#include "shared/replay/run_writer.hpp"
#include "shared/replay/sink.hpp"

namespace foothold::replay {

/// Turns what happens, tick by tick, into blocks. It knows no disk and no clock.
class BlockWriter {
 public:
  /// Call `begin_level` next.
  BlockWriter(Sink sink, std::string room, bool by_client, const Abilities& abilities);
  BlockWriter(const BlockWriter&) = delete;
  BlockWriter& operator=(const BlockWriter&) = delete;
  /// Closes the recording.
  ~BlockWriter();

  /// Ends every track.
  void begin_level(const World& world, Tick first);
  /// Begins a track, in place of any that the slot has. `state` is the one before `first`.
  void join(Slot slot, PlayerId player, Tick first, const FullState& state);
  void leave(Slot slot, std::string reason);

  /// The slot's next tick, with the hash after it. When that returns true, call `keep` before the next.
  [[nodiscard]] bool step(Slot slot, Input input, std::span<const Command> commands, std::uint64_t hash);
  /// Stores the state after the slot's last tick. A `corrected` one is not what that tick gave.
  void keep(Slot slot, const FullState& state, bool corrected = false);

  /// With contact, it counts as known from the room's next tick, whatever `change` says.
  void add(const Switch& change);
  void add(Tick known, SwitchGroup group);
  void add(Correction correction);
  void add(AttendanceNote note) { block_.attendance.push_back(std::move(note)); }

  // A level with contact has these, in place of tracks.
  [[nodiscard]] RunWriter& room() { return room_; }
  void add(RoomLeave leave) { block_.room_leaves.push_back(std::move(leave)); }
  void add(RoomCorrection correction) { block_.room_corrections.push_back(std::move(correction)); }

  /// Hands over all that has happened. False once the recording has stopped.
  bool flush();
  /// If nothing has been handed over yet, nothing will be, and so there is no file.
  void discard();
  /// Of all the blocks so far.
  [[nodiscard]] std::size_t weight() const { return weight_; }

 private:
  struct Track {
    Segment segment{};
    Input input{};
    int segments_since_state = 0;
  };

  void end_segment(Track& track);
  [[nodiscard]] Tick known_from(Tick stated) const;
  void store(Tick known, SwitchGroup group);
  void store_switches();

  Sink sink_;
  int segments_per_state_;
  Block block_;
  std::vector<Track> tracks_;  // By slot.
  RunWriter room_{segments_per_state_};
  bool has_contact_ = false;
  std::uint32_t tracks_begun_ = 0;
  std::vector<ShapeSwitch> unstored_;  // All are known from one tick:
  Tick unstored_known_;
  std::uint32_t switches_ = 0;
  std::size_t weight_ = 0;
};

}  // namespace foothold::replay
