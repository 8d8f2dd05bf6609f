#pragma once

#include <cstdint>
#include <optional>

#include "server/room/avatar.hpp"
#include "server/room/input_queue.hpp"
#include "server/room/rules.hpp"
#include "shared/protocol/snapshot.hpp"

namespace foothold {

/// Drives an avatar with its client's inputs, and knows what that client must be told about it.
class Pilot {
 public:
  explicit Pilot(const RoomRules& rules);

  /// False for a packet that a newer one has overtaken, which holds all that it does. `now` is the next tick
  /// to run, and `arrival` the last that is due: a later one when the server has fallen behind.
  bool receive(const InputPacket& packet, Tick now, Tick arrival, RoomCounts& counts);

  /// Runs the avatar's next tick, if that is not after `now` and its input has come or its grace has run out.
  bool drive(Avatar& avatar, Tick now, RoomCounts& counts);

  void prefetch(Tick now) const { queue_.prefetch(now); }

  /// The client has just been found to disagree, and should not wait for the next snapshot.
  [[nodiscard]] bool has_news() const { return news_; }
  void ask_for_state() { disagrees_ = true; }

  /// A header that says nothing of the character but how far it has got.
  [[nodiscard]] SnapshotHeader timing(const Avatar& avatar, Tick now) const;
  /// The owner's part of a snapshot.
  SnapshotHeader report(const Avatar& avatar, Tick now);
  /// The client has had a snapshot in which its character was final at this tick.
  void acknowledge(Tick final_tick);

 private:
  void note_untold(const Avatar& avatar);
  Input guess(const Avatar& avatar, RoomCounts& counts);

  int tick_rate_;
  int grace_ticks_;
  InputQueue queue_;
  std::optional<std::uint16_t> sequence_;
  Tick arrival_;  // Of the packet with that sequence.
  bool disagrees_ = true;
  bool news_ = true;
  std::optional<Tick> state_sent_;
  std::optional<Tick> untold_after_;
  Tick last_untold_;
  int guesses_in_a_row_ = 0;
  std::uint16_t late_inputs_ = 0;
  std::uint16_t lost_inputs_ = 0;
};

}  // namespace foothold
