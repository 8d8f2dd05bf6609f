#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/prediction/input_latch.hpp"
#include "shared/net/protocol/input_packet.hpp"
#include "shared/net/protocol/room_codec.hpp"
#include "shared/net/protocol/room_entries.hpp"
#include "shared/simulation/timeline/environment.hpp"
#include "shared/support/tick_ring.hpp"

namespace foothold {

/// All that a client knows of the inputs and commands of a room with contact: what the server has committed,
/// what its own players have pressed since, and guesses for the rest.
class RoomInputs {
 public:
  RoomInputs(const Environment& environment, const Keyframe& start);

  /// The newest final tick for which it has every input and command.
  [[nodiscard]] Tick known() const { return known_; }
  /// Whether it still has all that it was told of the ticks after this one.
  [[nodiscard]] bool reaches(Tick tick) const;
  /// The best that it has for a tick.
  [[nodiscard]] Input at(Tick tick, std::size_t pawn) const;
  /// Those that it still has, after `tick`.
  [[nodiscard]] std::span<const Command> commands_after(Tick tick) const;

  // These do nothing unless they follow on from `known()`. They are for as many pawns.
  void add(const RoomEntries& entries, Tick final_tick);
  void add(const RoomTicks& ticks);
  /// For a keyframe after `known()`.
  void skip_to(const Keyframe& keyframe);

  /// Takes an own player's inputs up to `present`, or withdraws those after it. Returns how many are new.
  int sample(Slot own, Tick present, InputLatch& latch);
  /// The pawn is no longer that player's.
  void forget_presses(Slot own) { pressed_[own].reset(); }
  /// Fills in the packet's inputs: those of the last `ticks` that the server has not committed.
  void write_own(Slot own, int ticks, InputPacket& packet) const;

 private:
  struct Presses {
    TickRing<Input> inputs;
    Tick through;
  };

  [[nodiscard]] bool follows_on(Tick base) const { return base <= known_ && reaches(base); }
  void add_commands(std::span<const Command> commands, Tick final_tick);

  int tick_rate_;
  bool has_game_;
  CommittedInputs committed_;
  std::vector<Command> commands_;
  Tick floor_;  // Nothing is known of the ticks before it.
  Tick known_;
  std::vector<std::optional<Presses>> pressed_;  // By pawn.
};

}  // namespace foothold
