#pragma once

#include <cstdint>
#include <optional>

#include "server/players/avatar.hpp"
#include "server/players/input_queue.hpp"
#include "server/players/rules.hpp"
#include "shared/net/protocol/committed_inputs.hpp"

namespace foothold {

/// The server's half of one player's prediction. It holds the client's inputs until their ticks, guesses
/// those that miss their grace, and works out when the client needs the authoritative state.
class InputBuffer {
 public:
  /// `now` is the next tick to run, here and below.
  InputBuffer(const RoomRules& rules, Tick now);

  /// For a packet that is newer than all before it.
  void receive(const InputPacket& packet, Tick now, RoomCounts& counts);
  /// Runs the avatar's next tick, if that is not after `now` and its input has come or its grace has run out.
  bool drive(Avatar& avatar, Tick now, RoomCounts& counts);
  /// With contact, once a tick instead: commits the inputs that have come, a little ahead of `now`, and
  /// guesses those that the room may wait for no longer.
  void commit(CommittedInputs& inputs, Slot slot, Tick now, RoomCounts& counts);
  [[nodiscard]] RoomSummary summary() const { return {{}, late_inputs_, lost_inputs_}; }

  /// A misprediction has just been found, and the client should not wait for the next snapshot.
  [[nodiscard]] bool is_correction_due() const { return correction_due_; }
  void request_state() { mispredicted_ = true; }
  /// Adds the authoritative state to a snapshot, if the client needs it, and where the server overrode it.
  void report(const Avatar& avatar, SnapshotHeader& header);
  /// The client has had a report in which its character was final at this tick.
  void acknowledge(Tick final_tick);

 private:
  void note_override(const Avatar& avatar);
  Input guess(Input last, RoomCounts& counts);
  bool is_awaited(Tick now);

  int tick_rate_;
  int grace_ticks_;
  InputQueue queue_;
  bool mispredicted_ = true;
  bool correction_due_ = true;
  std::optional<Tick> state_sent_;
  // The overridden ticks that the client has not acknowledged lie after the first, and up to the second.
  std::optional<Tick> unacknowledged_after_;
  Tick last_override_;
  int guesses_in_a_row_ = 0;
  std::uint16_t late_inputs_;
  std::uint16_t lost_inputs_;
  // With contact:
  bool has_game_;
  bool has_news_ = false;  // Late inputs have come since the last tick.
  float late_share_ = 0;   // Of recent ticks, those whose input had not come on time.
  int mostly_late_for_ = 0;
};

}  // namespace foothold
