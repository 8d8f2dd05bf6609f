#pragma once

#include <cstdint>
#include <memory>

#include "server/room/game_side.hpp"
#include "shared/protocol/snapshot.hpp"

namespace foothold {

/// A character on the server, with its recent past. All of that is final: it is never taken back.
class Avatar {
 public:
  struct Moment {
    CharacterState state;
    Input input;
  };

  /// How it is after `tick`. It has a game state only in a room with a game.
  struct Start {
    Tick tick;
    CharacterState state;
    std::optional<GameState> game;
  };

  /// No other avatar of its room ever has the same `serial`.
  Avatar(Controller controller, PlayerId player, std::uint64_t serial, const Start& start);

  /// Runs the tick after the final one.
  void step(Input input);
  /// Carries out a command before its next tick. False if it cannot be done. Needs a game.
  bool obey(Command command);
  /// Remembers how far it had got when the server's clock stood at `tick`.
  void note_progress(Tick tick) {
    if (final_ == tick) return;
    lagging_.put(tick, final_);
    last_lag_ = tick;
  }
  void prefetch() const { moments_.prefetch(final_ + 1); }

  [[nodiscard]] PlayerId player() const { return player_; }
  [[nodiscard]] std::uint64_t serial() const { return serial_; }
  [[nodiscard]] Tick final_tick() const { return final_; }
  [[nodiscard]] Position position() const { return latest_.state.position; }
  [[nodiscard]] const Moment& latest() const { return latest_; }
  [[nodiscard]] std::uint64_t hash() const {
    return game_ ? hash_of(latest_.state, game_->states[final_]) : hash_of(latest_.state);
  }
  /// Null in a room without a game.
  [[nodiscard]] const GameSide* game() const { return game_.get(); }
  [[nodiscard]] GameSide* game() { return game_.get(); }
  [[nodiscard]] bool has_orders() const {
    return game_ && !game_->commands_between(final_, final_ + 1).empty();
  }
  /// Null for a tick that is too old, or yet to come.
  [[nodiscard]] const Moment* at(Tick tick) const { return moments_.find(tick); }
  /// For a tick within the history.
  [[nodiscard]] Tick final_tick_at(Tick tick) const {
    const Tick* lagged = tick <= last_lag_ ? lagging_.find(tick) : nullptr;
    return lagged != nullptr ? *lagged : tick;
  }

  /// Writes all that a client who has it at `base` needs in order to replay it to its final tick.
  void write_inputs(SnapshotWriter& writer, Slot slot, Tick base) const {
    write_changes(writer.add_inputs(slot, base, final_), base);
    if (game_) writer.add_game_part(base, game_->commands_between(base, final_), game_->gaze.aim, nullptr);
  }
  /// The same for one who has not.
  void write_keyframe(SnapshotWriter& writer, Slot slot, Tick base) const;

 private:
  struct Change {
    Tick tick;
    Code edit{};
    Tick previous{};
  };

  /// Each was coded once, for all watchers.
  void write_changes(ChangeListWriter list, Tick base) const {
    for (const Change* change = &last_change_; change->tick > base; change = &changes_[change->previous]) {
      list.add(change->tick, change->edit);
      if (change->previous <= base) break;
    }
    list.finish();
  }
  void step_with_game();

  // With a thousand players little stays in the cache from tick to tick, so what every tick reads is kept
  // here and not in the histories.
  std::uint64_t serial_;
  Tick final_;
  Tick last_lag_;
  Change last_change_;
  Moment latest_;
  std::unique_ptr<GameSide> game_;
  Controller controller_;
  History<Moment> moments_;
  History<Change> changes_;
  History<Tick> lagging_;
  PlayerId player_;
};

}  // namespace foothold
