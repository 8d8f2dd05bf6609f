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
  /// Null for a tick that is too old, or yet to come.
  [[nodiscard]] const Moment* at(Tick tick) const { return moments_.find(tick); }
  /// For a tick within the history.
  [[nodiscard]] Tick final_tick_at(Tick tick) const {
    const Tick* lagged = tick <= last_lag_ ? lagging_.find(tick) : nullptr;
    return lagged != nullptr ? *lagged : tick;
  }

  /// Writes its input changes after `base`, and finishes the list. Each was coded once, for all watchers.
  void write_changes(ChangeListWriter list, Tick base) const {
    for (const Change* change = &last_change_; change->tick > base; change = &changes_[change->previous]) {
      list.add(change->tick, change->edit);
      if (change->previous <= base) break;
    }
    list.finish();
  }

 private:
  struct Change {
    Tick tick;
    Code edit{};
    Tick previous{};
  };

  // With a thousand players little stays in the cache from tick to tick, so what every tick reads is kept
  // here and not in the histories.
  std::uint64_t serial_;
  Tick final_;
  Tick last_lag_;
  Change last_change_;
  Moment latest_;
  Controller controller_;
  History<Moment> moments_;
  History<Change> changes_;
  History<Tick> lagging_;
  PlayerId player_;
};

}  // namespace foothold
