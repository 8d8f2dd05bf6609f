#pragma once

#include <optional>
#include <vector>

#include "client/drawing.hpp"
#include "client/own/event_ledger.hpp"
#include "shared/controller/game/arena.hpp"
#include "shared/protocol/history.hpp"
#include "shared/protocol/input_packet.hpp"
#include "shared/replay/block.hpp"

namespace foothold {

class ClientRecording;

/// The server's word on the own character.
struct Verdict {
  Tick tick;
  CharacterState state;
  GameState game{};
  /// Set if the server guessed inputs, or gave commands, after this tick.
  std::optional<Tick> guessed_after{};
  /// Whether `changes` and `commands` are all that it applied since. There may have been too many to send.
  bool guesses_listed = false;
  std::vector<InputChange> changes{};
  std::vector<Command> commands{};
  Input base_input{};        ///< What `changes` start from.
  bool lost_inputs = false;  ///< Since the verdict before.
};

/// Runs the own character ahead of the server. When the server disagrees, it rewinds and replays.
class Predictor {
 public:
  /// The server may hold an earlier predictor's inputs, up to `sent_through`.
  Predictor(const Arena& arena, PlayerId player, const Verdict& start, Tick sent_through,
            std::vector<ClientEvent>& events, ClientStats& stats, ClientRecording* recording);

  /// The newest prediction.
  [[nodiscard]] const Pose& pose() const { return pose_; }
  [[nodiscard]] Input last_input() const { return frames_[pose_.tick].input; }
  /// Null for a tick that is too old, or yet to come.
  [[nodiscard]] const CharacterState* state_at(Tick tick) const;
  /// Empty if it or the tick before is too old, or yet to come.
  [[nodiscard]] std::optional<Pose> pose_at(Tick tick);
  [[nodiscard]] Fade& fade() { return fade_; }

  void predict(Input input);
  /// For a tick that has been predicted.
  void reconcile(const Verdict& verdict);
  /// Predicts again from `first` on, since a shape has turned out to be switched then.
  void rethink(Tick first);
  /// Forgets the ticks after this one, for a clock that has jumped back. False if it is too long ago.
  bool rewind(Tick tick);
  /// Fills in the packet's inputs from after `tick`, and the hash.
  void describe(Tick tick, InputPacket& packet) const;

  /// Overwrites the newest prediction, as a bug would. For proving that desyncs are counted and repaired.
  void corrupt(const CharacterState& state) { frames_[pose_.tick].state = pose_.state = state; }

 private:
  struct Frame {
    Input input;
    CharacterState state;
    GameState game;
  };

  /// For a recording: the frames from `base`, or else the oldest that there is, to `last`.
  [[nodiscard]] std::vector<replay::Step> steps(Tick base, Tick last) const;
  void confirm(Tick tick);
  void run(Input input, std::span<const Command> commands = {});
  void go_back_to(Tick tick);
  void catch_up_with(const Pose& before);
  std::optional<Tick> adopt_guesses(const Verdict& verdict);
  void replay(Tick first, Tick first_doubted, const Verdict& verdict, bool explained);

  Controller controller_;
  History<Frame> frames_;
  EventLedger ledger_;
  ClientStats& stats_;
  ClientRecording* recording_;  // Mostly null.
  Pose pose_;
  Fade fade_;
  // Where inputs began to be lost, since the last verdict that could be used.
  std::optional<Tick> guessed_after_;
  Tick confirmed_;       // Its frame is the server's.
  Tick unsure_through_;  // Up to here the server may have applied inputs that the frames do not show.
};

}  // namespace foothold
