// A room with contact as bytes, for clients and for recordings. schemas/room.fbs names the fields.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "foothold/transport.hpp"
#include "shared/simulation/contact/room_state.hpp"
#include "shared/simulation/controller/game/command.hpp"
#include "shared/support/buffer.hpp"

namespace foothold {

/// No keyframe takes more.
inline constexpr std::size_t kMaxKeyframeBytes = 128 * 1'024;
// The most in one `RoomTicks`.
inline constexpr int kMaxRoomTicks = 4'096;
inline constexpr std::size_t kMaxRoomCommands = 65'536;

/// What a pawn holds from this tick on.
struct PawnInput {
  Tick tick;
  std::uint8_t pawn = 0;
  Input input;

  friend bool operator==(const PawnInput&, const PawnInput&) = default;
};

/// All that it takes to run some consecutive ticks of a room. Both lists are in order of tick.
struct RoomTicks {
  [[nodiscard]] Tick last() const { return first + (count - 1); }

  Tick first;
  int count = 0;
  std::vector<PawnInput> changes{};  ///< From the inputs of the tick before `first`.
  std::vector<Command> commands{};

  friend bool operator==(const RoomTicks&, const RoomTicks&) = default;
};

Buffer encode(const Keyframe& keyframe);
/// The result `is_valid`. Throws `InputError`.
Keyframe decode_keyframe(Bytes bytes, const World& world);

/// Of a command's `bytes`, it keeps only the part that is set.
Buffer encode(const RoomTicks& ticks);
/// Every tick, pawn and command of the result is in range. Throws `InputError`.
RoomTicks decode_room_ticks(Bytes bytes, std::size_t pawns);

}  // namespace foothold
