#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "shared/net/protocol/input_packet.hpp"
#include "shared/net/protocol/snapshot.hpp"
#include "shared/simulation/timeline/timeline.hpp"
#include "shared/support/tick_ring.hpp"

namespace foothold {

/// A character on the server: an island of one, or with contact a pawn of its room's. Its ticks are final,
/// and so never simulated again.
class Avatar {
 public:
  /// The character as its game sees it: after the final tick, and after the commands for the next.
  /// It is kept up only in a room with a game.
  struct Preview {
    FullState state;
    GroundReport ground;
  };

  /// It has `state` after `tick`. No other avatar of its room ever has the same `serial`.
  Avatar(const Environment& environment, PlayerId player, std::uint64_t serial, Tick tick,
         const FullState& state);
  /// With contact: it joins `room` on the next tick, at the spawn point of `state`.
  Avatar(Timeline& room, Slot slot, PlayerId player, std::uint64_t serial, const CharacterState& state);

  /// Runs the tick after the final one. Not with contact, where the room does...
  void step(Input input);
  /// ...and then calls this.
  void refresh_preview() { preview_ = {pawn().state, pawn().result.ground}; }
  /// Schedules a command for that tick. False if it cannot be done.
  bool apply(Command command);
  /// Remembers how far it had got when the server's clock stood at `tick`.
  void note_progress(Tick tick) {
    if (final_tick() == tick) return;
    lagging_.put(tick, final_tick());
    last_lag_ = tick;
  }

  [[nodiscard]] PlayerId player() const { return player_; }
  [[nodiscard]] std::uint64_t serial() const { return serial_; }
  [[nodiscard]] const Timeline& timeline() const { return room_ != nullptr ? *room_ : *own_; }
  /// Which of that timeline's pawns it is.
  [[nodiscard]] std::size_t index() const { return index_; }
  /// Whether the timeline holds its state after `tick`. Before it joins, its pawn may be another's.
  [[nodiscard]] bool has_run(Tick tick) const {
    return timeline().remembers(tick) && (room_ == nullptr || tick >= joined_);
  }
  /// After the final tick.
  [[nodiscard]] const Pawn& pawn() const { return timeline().pawn(index_); }
  [[nodiscard]] Position position() const { return pawn().state.character.position; }
  [[nodiscard]] Tick final_tick() const { return timeline().now(); }
  /// What the final tick was when the server's clock stood at `tick`, which is within the history.
  [[nodiscard]] Tick final_tick_at(Tick tick) const {
    const Tick* lagged = tick <= last_lag_ ? lagging_.find(tick) : nullptr;
    return lagged != nullptr ? *lagged : tick;
  }
  /// The part of a recent tick's change of position that was no move. Only with a game, and without contact.
  [[nodiscard]] Position leap_at(Tick tick) const {
    const Position* leap = leaps_.find(tick);
    return leap != nullptr ? *leap : Position{};
  }
  [[nodiscard]] const Preview& preview() const { return preview_; }
  /// The latest aim, and the view lag of the final tick.
  [[nodiscard]] const ViewInfo& view() const { return view_; }
  [[nodiscard]] ViewInfo& view() { return view_; }

  /// Writes all that a client who has it at `base` needs in order to simulate it to its final tick.
  void write_inputs(SnapshotWriter& writer, Slot slot, Tick base) const {
    write_changes(writer.add_inputs(slot, base, final_tick()), base);
    if (has_game_) writer.add_game_part(base, own_->commands_between(base, final_tick()), view_.aim, nullptr);
  }
  /// The same for a client who does not have it.
  void write_keyframe(SnapshotWriter& writer, Slot slot, Tick base) const;

 private:
  /// A change of input. It is encoded once, for all clients, and linked to the one before.
  struct Change {
    Tick tick;
    Code edit{};
    Tick previous{};
  };

  void write_changes(ChangeListWriter list, Tick base) const {
    for (const Change* change = &last_change_; change->tick > base; change = &changes_[change->previous]) {
      list.add(change->tick, change->edit);
      if (change->previous <= base) break;
    }
    list.finish();
  }

  // With a thousand players little stays in the cache from tick to tick, so what every tick reads comes
  // first.
  std::uint64_t serial_;
  Tick last_lag_;
  Change last_change_;
  ViewInfo view_;
  bool has_game_;
  Slot index_ = 0;
  Timeline* room_ = nullptr;
  std::optional<Timeline> own_;  // Without contact.
  TickRing<Change> changes_;
  TickRing<Tick> lagging_;
  PlayerId player_;
  Tick joined_;
  Preview preview_;
  TickRing<Position> leaps_;  // Only the ticks that have one.
};

/// A room's avatars by slot, with null for an empty one.
using Avatars = std::span<const Avatar* const>;

}  // namespace foothold
