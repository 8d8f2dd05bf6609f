// When a player's inputs are sent, in a room without contact.
//
// The server needs an input only when it is about to tell the others of it, and until then the character
// waits, within its grace. So a packet goes out for each tick that a snapshot follows, with the inputs since
// the last. The others see them no later than if every tick had been sent. Three things change that pace:
//
// - A press goes at once, so that the game's rules answer it no later.
// - On a link that loses some packets, any change goes at once and again on the next tick. On one that loses
//   many, every tick is sent, so that each input has as many chances as can fit in its grace.
// - A character that has rested for a second, on a clean link, is sent half as often. The others carry on
//   with its last input meanwhile, which is right.
#pragma once

#include <optional>

#include "foothold/input.hpp"
#include "shared/net/protocol/snapshot_schedule.hpp"

namespace foothold {

/// The recent share of snapshots that were lost, or that an own input missed.
class LossEstimate {
 public:
  explicit LossEstimate(SnapshotSchedule schedule) : schedule_(schedule) {}

  /// For one that is newer than all before.
  void note_snapshot(Tick tick, bool lacked_input);
  [[nodiscard]] double share() const { return share_; }

 private:
  SnapshotSchedule schedule_;
  std::optional<Tick> newest_;
  double share_ = 0;
};

class InputPacer {
 public:
  InputPacer(SnapshotSchedule schedule, int grace_ticks) : schedule_(schedule), grace_ticks_(grace_ticks) {}

  /// For each newly predicted tick. `digest` changes when the character's state or its aim does.
  void note_tick(Tick tick, Input input, std::uint64_t digest);
  /// Whether to send now. If so, it gives how many inputs before the `present` one were held back.
  std::optional<int> take_turn(Tick first_new, Tick present, double loss, bool is_urgent);
  /// Whether the server should have had this tick's input in time for its snapshot.
  [[nodiscard]] bool was_sent_for(Tick snapshot) const {
    return sent_ && snapshot > steady_after_ && snapshot <= *sent_ && schedule_.is_due(snapshot);
  }

 private:
  SnapshotSchedule schedule_;
  int grace_ticks_;
  std::optional<Tick> sent_;
  Tick steady_after_;  // Every snapshot's tick after this has been sent in its turn.
  Input last_input_;
  std::uint64_t last_digest_ = 0;
  Tick last_press_;
  Tick last_change_;
  Tick last_motion_;
};

}  // namespace foothold
