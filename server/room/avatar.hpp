#pragma once

#include <cstdint>

#include "foothold/controller.hpp"
#include "shared/protocol/history.hpp"
#include "shared/protocol/input_changes.hpp"
#include "shared/protocol/protocol.hpp"

namespace foothold {

/// A character on the server, with its recent past. All of that is final: it is never taken back.
class Avatar {
 public:
  struct Moment {
    CharacterState state;
    Input input;
  };

  /// It stands at a spawn point after `tick`. No other avatar of its room ever has the same `serial`.
  Avatar(const World& world, PlayerId player, std::uint64_t serial, std::size_t spawn, Tick tick);

  /// Runs the tick after the final one.
  void step(Input input);
  /// Remembers how far it had got when the server's clock stood at `tick`.
  void note_progress(Tick tick) { progress_.put(tick, final_); }

  [[nodiscard]] PlayerId player() const { return player_; }
  [[nodiscard]] std::uint64_t serial() const { return serial_; }
  [[nodiscard]] Tick final_tick() const { return final_; }
  [[nodiscard]] Position position() const { return position_; }
  [[nodiscard]] const Moment& latest() const { return moments_[final_]; }
  /// Null for a tick that is too old, or yet to come.
  [[nodiscard]] const Moment* at(Tick tick) const { return moments_.find(tick); }
  [[nodiscard]] const Tick* final_tick_at(Tick tick) const { return progress_.find(tick); }

  /// Writes its input changes after `base`, and finishes the list. Each was coded once, for all watchers.
  void write_changes(ChangeListWriter list, Tick base) const {
    for (Tick tick = last_change_; tick > base; tick = changes_[tick].previous)
      list.add(tick, changes_[tick].edit);
    list.finish();
  }

 private:
  struct Change {
    Code edit;
    Tick previous;
  };

  // What every watcher reads comes first, in one cache line.
  std::uint64_t serial_;
  Tick final_;
  Tick last_change_;
  Position position_;
  History<Change> changes_;
  History<Tick> progress_;
  History<Moment> moments_;
  PlayerId player_;
  Controller controller_;
};

}  // namespace foothold
