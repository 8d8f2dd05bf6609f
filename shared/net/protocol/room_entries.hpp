// What a snapshot says of a room with contact: all that its ticks depend on, since one that the client has.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shared/net/protocol/commands.hpp"
#include "shared/net/protocol/committed_inputs.hpp"
#include "shared/net/protocol/input_changes.hpp"

namespace foothold {

/// No pawn's inputs are committed further than this beyond the room's final tick.
inline constexpr int kMaxRelayedTicks = 100;

struct RoomEntries {
  struct Pawn {
    Tick through;  ///< The room's final tick, or a later one.
    std::size_t first_change = 0;
    std::size_t change_count = 0;
    std::uint16_t aim = 0;
  };

  Tick base;  ///< The changes start from the inputs of this tick.
  std::vector<Pawn> pawns;
  std::vector<InputChange> changes;
  std::vector<Command> commands;  ///< Up to the final tick.

  [[nodiscard]] std::span<const InputChange> changes_of(const Pawn& pawn) const {
    return std::span(changes).subspan(pawn.first_change, pawn.change_count);
  }
};

/// What `write_room_entries` writes.
struct RoomSpan {
  Tick base;
  Tick final_tick;
  bool relays = true;  ///< The inputs that are committed beyond the final tick go too.
  std::span<const Command> commands{};
  std::span<const std::uint16_t> aims{};  ///< By pawn, or empty.
};

void write_room_entries(BitWriter& writer, const CommittedInputs& inputs, const RoomSpan& span);
/// False when they are malformed, or begin `history` ticks or more before the final one.
bool read_room_entries(Bytes bytes, Tick final_tick, int history, RoomEntries& entries);

}  // namespace foothold
