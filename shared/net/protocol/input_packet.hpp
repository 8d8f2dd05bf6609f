#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "foothold/input.hpp"
#include "shared/net/protocol/input_changes.hpp"
#include "shared/net/protocol/protocol.hpp"

namespace foothold {

/// As many fit in a message even if every part of each one changes.
inline constexpr std::size_t kMaxInputsPerPacket = 120;
inline constexpr std::size_t kMaxRequestsPerPacket = 8;

/// How many inputs a packet repeats. Any older would come after its grace, so on a long link it is left out.
constexpr int useful_inputs(int grace_ticks, int tick_rate) {
  return std::min(grace_ticks + tick_rate / 4, static_cast<int>(kMaxInputsPerPacket));
}

/// What the server applies for the `count`th missing input in a row. The last one repeats for a second; after
/// that the player is gone, and should not run on off a cliff.
constexpr Input guessed_input(Input last, int count, int tick_rate) {
  return count <= tick_rate ? last : Input{};
}

/// The snapshots that a client has taken in.
struct Acks {
  Tick newest;
  std::uint16_t earlier = 0;  ///< Bit n stands for the tick `newest` - 1 - n.
};

inline constexpr int kViewLagSteps = 8;

/// What the player was looking at, for the game and for lag compensation. No tick depends on it.
struct ViewInfo {
  std::uint16_t aim = 0;
  /// How far before its first new input's tick the client last drew the others,
  /// in `kViewLagSteps` to the tick.
  std::uint16_t view_lag = 0;
};

/// Where a spectator looks: at a character, or if the room has no such one, at a place.
struct Focus {
  PlayerId player = PlayerId::none;
  Position place{};
};

/// One player's recent inputs, with its connection's acknowledgements.
struct InputPacket {
  std::uint16_t sequence = 0;
  Tick newest;  ///< The tick of the last of `inputs`.
  /// Of the state predicted for that tick. In a room with contact it is an acknowledgement instead: the low
  /// bits of the newest final tick for which the client has every input.
  std::uint32_t hash = 0;
  std::vector<Input> inputs{};  ///< Oldest first. Empty while the client has yet to start predicting.
  std::optional<Acks> acks{};
  /// Characters whose whole state it asks for. In a room with contact, one number asks for a keyframe: the
  /// wrapping count of those that have come.
  std::vector<Slot> requests{};
  std::optional<ViewInfo> view{};
  Epoch epoch = 0;
  SeatNumber seat = 0;  ///< Whose the inputs, the hash and the view are.
  std::optional<Focus> focus{};
  /// So many inputs before the newest waited for it on purpose, and are late only if it is.
  int held_back = 0;
  std::vector<InputChange> changes{};  ///< Room for `decode` to work in, kept so that it need not allocate.
};

void encode(const InputPacket& packet, Buffer& message);

/// Ticks are taken to be near `now`. False for a malformed message, which leaves `packet` unspecified.
bool decode(Bytes message, Tick now, InputPacket& packet);

}  // namespace foothold
