// Prediction of a whole room with contact.
//
// The client starts from a keyframe, and from then on is sent only inputs and commands. It runs the room
// ahead of those: with its own players' inputs, and with each other player's last one repeated. Every frame:
//
// 1. `correct` looks for the first tick that was run with an input, a command or a switch other than what is
//    known now. It rewinds the whole room to there, and resimulates.
// 2. `advance` runs the new ticks.
// 3. `confirm` compares the room's hash with the server's, at the newest final tick that has both. If
//    they are equal, that tick is confirmed, with its events, and is never run again. If not, the same
//    state and inputs gave two results: a desync, which is always a bug.
//
// After a desync, or when the confirmed tick has left the history, the client is adrift. It goes on
// predicting, confirms nothing, and asks for a keyframe.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/contact/remote_errors.hpp"
#include "client/contact/room_events.hpp"
#include "client/contact/room_inputs.hpp"
#include "client/drawing/leap_history.hpp"
#include "client/prediction/own_seat.hpp"
#include "client/recording/contact_recording.hpp"
#include "shared/net/protocol/snapshot.hpp"
#include "shared/simulation/timeline/timeline.hpp"

namespace foothold {

/// Where a room's prediction reports to. All of it outlives the prediction.
struct RoomOutputs {
  std::vector<ClientEvent>& events;
  ClientStats& stats;
  RemoteErrors& errors;
  bool with_others = true;  ///< Without, only the own players' events and the room's are reported.
  ContactRecording* recording = nullptr;
};

class RoomPredictor {
 public:
  RoomPredictor(const Environment& environment, const Keyframe& start, const RoomOutputs& outputs);

  /// The connection's own players, each of whom has a pawn. A recording explains the first.
  void reseat(std::span<const OwnSeat> seats);

  /// Its present is the tick to show.
  [[nodiscard]] Timeline& timeline() { return timeline_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] RoomInputs& inputs() { return inputs_; }
  [[nodiscard]] const RoomInputs& inputs() const { return inputs_; }
  /// By pawn.
  [[nodiscard]] std::span<const LeapHistory> leaps() const { return leaps_; }
  [[nodiscard]] Tick confirmed() const { return confirmed_; }
  [[nodiscard]] bool is_adrift() const { return is_adrift_; }
  /// Empty until that own character is in a confirmed tick.
  [[nodiscard]] std::optional<Position> confirmed_position(PlayerId player) const;

  // What the server sends, for as many pawns as the room has.
  void receive(const Snapshot& snapshot);
  void receive(const RoomTicks& ticks);
  void receive(const Keyframe& keyframe);
  /// A shape has turned out to be switched at this tick.
  void resimulate_from(Tick tick) { first_changed_ = std::min(first_changed_.value_or(tick), tick); }

  /// Step 1. The room ends at the tick where it was, or at `target` if that is earlier, and never before the
  /// confirmed one. True if anything was done.
  bool correct(Tick target);
  /// Step 2. It stops short when a frame has run too many ticks.
  void advance(Tick target);
  /// Step 3.
  void confirm();
  /// Cancels every event that is not confirmed.
  void abandon() { events_.cancel_through(Tick{kForever}); }

 private:
  static constexpr std::int64_t kForever = std::int64_t{1} << 50;

  /// Where a pawn was first predicted to be.
  struct Sighting {
    Tick tick{-kForever};
    PlayerId player = PlayerId::none;
    Position position{};
  };

  struct Own {
    OwnSeat seat;
    std::optional<Position> confirmed_position{};
    std::optional<FullState> before_correction{};
  };

  [[nodiscard]] bool is_own(std::size_t pawn, PlayerId player) const;
  /// The oldest tick that the room may go back to.
  [[nodiscard]] Tick oldest() const;
  [[nodiscard]] std::optional<Tick> first_difference() const;
  [[nodiscard]] Sighting& sighting(Tick tick, std::size_t pawn);
  void schedule_commands_after(Tick tick);
  void restore(const Keyframe& keyframe);
  void count_corrections();
  void run_tick();
  void settle(Tick tick);

  std::vector<Own> own_;
  RoomOutputs outputs_;
  Timeline timeline_;
  std::vector<LeapHistory> leaps_;
  RoomInputs inputs_;
  RoomEvents events_;
  TickRing<std::uint32_t> hashes_;  // The server's.
  std::vector<Sighting> sightings_;
  std::vector<Input> next_inputs_;

  Tick confirmed_;
  Tick newest_;                        // That has ever been run.
  std::optional<Tick> first_changed_;  // By a command or a switch.
  std::optional<Keyframe> keyframe_;   // It waits for `correct`.
  bool is_adrift_ = false;
  int ticks_left_ = 0;  // In this frame.
};

}  // namespace foothold
