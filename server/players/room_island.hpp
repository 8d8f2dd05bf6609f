#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "server/players/roster.hpp"
#include "shared/net/protocol/committed_inputs.hpp"

namespace foothold {

/// One level of a room with contact: a single timeline, whose pawns are the room's slots, and the inputs that
/// are committed for it. It has one final tick, which waits for late inputs and is never run again.
class RoomIsland {
 public:
  /// It begins empty, just after `tick`.
  RoomIsland(const Environment& environment, Roster& roster, Tick tick, std::uint64_t seed);

  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const CommittedInputs& inputs() const { return inputs_; }
  [[nodiscard]] Tick final_tick() const { return timeline_.now(); }

  /// The game's, with what has been set since the final tick.
  [[nodiscard]] const RoomData& data() const { return preview_ ? *preview_ : timeline_.room().game_data(); }

  // These three act just before the tick after the final one.
  /// Gives the slot's player a new avatar, with the spawn point, profile and game state of `state`.
  void join(Slot slot, const FullState& state);
  void leave(Slot slot);
  /// The bytes lie within the room's data.
  void set_data(std::size_t offset, Bytes bytes);

  /// Once a tick, before `step`.
  void commit_inputs(Tick now, RoomCounts& counts);
  /// Runs the next tick, unless it is after `now` or still waits for someone's input.
  bool step(Tick now);

 private:
  /// Null unless a person's character is there.
  [[nodiscard]] Player* person_in(std::size_t pawn) const;

  const Environment& environment_;
  Roster& roster_;
  Timeline timeline_;
  CommittedInputs inputs_;
  std::vector<Input> next_inputs_;
  std::optional<RoomData> preview_;
};

}  // namespace foothold
