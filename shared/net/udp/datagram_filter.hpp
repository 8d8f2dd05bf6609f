#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "foothold/network.hpp"

namespace foothold {

inline constexpr std::size_t kMaxDatagramBytes = 1'200;

/// The size, without a payload, of the ENet command that begins with this byte. Zero if Foothold never sends
/// it.
std::size_t allowed_command_bytes(std::uint8_t first_byte);

/// Whether a datagram holds only the ENet commands that Foothold sends. Fragments, sequenced unreliable
/// packets and tiny packets would each make ENet keep far more memory than the sender spent.
bool is_plausible_datagram(Bytes datagram);

struct LonePacket {
  std::size_t peer;  ///< ENet's index for it, which may be out of range.
  int session;
  std::uint16_t number;  ///< ENet counts a peer's unsequenced packets.
  Bytes payload;
};

/// What a plausible datagram holds, if that is one unsequenced packet of channel 1 and nothing else.
std::optional<LonePacket> lone_unreliable_packet(Bytes datagram);

}  // namespace foothold
