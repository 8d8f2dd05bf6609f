// Client-side prediction, and reconciliation with the server.
//
// The client runs its own character ahead of the server, and keeps each tick's input and state in a timeline.
// Now and then a snapshot brings the authoritative state of an older tick, and `reconcile` compares the two:
//
// 1. If they are equal, and the server applied the client's own inputs, that tick is confirmed. This is the
// usual
//    case, and nothing is simulated.
// 2. The server may have overridden some ticks, by guessing inputs that came too late or by giving commands.
// It
//    lists those. The client puts them into its timeline, rewinds to the first, and resimulates up to the
//    authoritative tick. That finds the events which really happened.
// 3. The result should now be the authoritative state. If it is not, although the client knew every input and
//    command since the last confirmed tick, the same causes gave two results: a desync, which is always a
//    bug.
// 4. Either way it takes the authoritative state, and resimulates its newer inputs up to the present.
// 5. The jump in position goes into `ErrorSmoothing`, and events that no longer happen are cancelled. Neither
//    touches the simulation.
//
// Step 3 needs the client to know all that the server applied. It does not when the list was too long to
// send, when its history no longer reaches back so far, or when its clock went back and the server may still
// hold the inputs that it withdrew. `inputs_unknown_through_` marks that stretch, in which no desync is
// counted.
#pragma once

#include <optional>
#include <vector>

#include "client/drawing/error_smoothing.hpp"
#include "client/drawing/leap_history.hpp"
#include "client/prediction/predicted_events.hpp"
#include "client/recording/client_recording.hpp"
#include "shared/net/protocol/input_packet.hpp"
#include "shared/simulation/timeline/timeline.hpp"

namespace foothold {

/// The own character after a tick, as the server has it.
struct AuthoritativeState {
  Tick tick;
  FullState state;
  /// Set if the server guessed inputs, or gave commands, after this tick.
  std::optional<Tick> overridden_after{};
  /// Whether `changes` and `commands` are all that it applied since. There may have been too many to send.
  bool lists_overrides = false;
  std::vector<InputChange> changes{};
  std::vector<Command> commands{};
  Input base_input{};        ///< What `changes` start from.
  bool lost_inputs = false;  ///< Since the last one that was reconciled.
};

class Predictor {
 public:
  /// The server may hold an earlier predictor's inputs, up to `sent_through`. `recording` may be null.
  Predictor(const Environment& environment, PlayerId player, const AuthoritativeState& start,
            Tick sent_through, std::vector<ClientEvent>& events, ClientStats& stats,
            ClientRecording* recording);

  /// Its present is the newest prediction.
  [[nodiscard]] Timeline& timeline() { return timeline_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] ErrorSmoothing& smoothing() { return smoothing_; }
  [[nodiscard]] const LeapHistory& leaps() const { return leaps_; }
  /// The server holds no input of this predictor's, or of an earlier one's, for any later tick.
  [[nodiscard]] Tick sent_through() const { return std::max(inputs_unknown_through_, timeline_.now()); }

  void predict(Input input);
  /// For a tick that has been predicted.
  void reconcile(const AuthoritativeState& server);
  /// Predicts again from `first` on, since a shape has turned out to be switched then.
  void resimulate_from(Tick first);
  /// Forgets the ticks after this one, for a clock that has jumped back. False if it is too long ago.
  bool rewind(Tick tick);
  /// Fills in the packet's inputs from after `tick`, and the hash.
  void write_inputs(Tick tick, InputPacket& packet) const;

 private:
  /// The present, before a resimulation.
  struct Drawn {
    CharacterState character;
    Point warps;
  };

  [[nodiscard]] Drawn drawn() const {
    return {timeline_.pawn().state.character, leaps_.warps_through(timeline_.now())};
  }
  std::optional<Tick> adopt_overrides(const AuthoritativeState& server);
  void correct(const AuthoritativeState& server, Tick first, bool knows_all_inputs);
  void resimulate_through(Tick last);
  void finish_resimulation(Tick present, const Drawn& before);
  void note_tick();
  void mark_unknown(Tick through) { inputs_unknown_through_ = std::max(inputs_unknown_through_, through); }

  PlayerId player_;
  Timeline timeline_;
  LeapHistory leaps_;
  PredictedEvents events_;
  ErrorSmoothing smoothing_;
  ClientStats& stats_;
  ClientRecording* recording_;
  Tick confirmed_;  // The timeline has the server's state for this tick.
  Tick inputs_unknown_through_;
  std::optional<Tick> inputs_lost_after_;  // Where the server began to guess, since `confirmed_`.
};

}  // namespace foothold
