#include "shared/net/udp/datagram_filter.hpp"

#include <enet/enet.h>

namespace foothold {
namespace {

constexpr std::size_t kMinPayloadBytes = 16;

std::size_t big_endian(Bytes two) { return std::size_t{two[0]} << 8 | two[1]; }

}  // namespace

std::size_t allowed_command_bytes(std::uint8_t first_byte) {
  switch (first_byte & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
      return sizeof(ENetProtocolAcknowledge);
    case ENET_PROTOCOL_COMMAND_CONNECT:
      return sizeof(ENetProtocolConnect);
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
      return sizeof(ENetProtocolVerifyConnect);
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
      return sizeof(ENetProtocolDisconnect);
    case ENET_PROTOCOL_COMMAND_PING:
      return sizeof(ENetProtocolPing);
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
      return sizeof(ENetProtocolSendReliable);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
      return sizeof(ENetProtocolSendUnsequenced);
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
      return sizeof(ENetProtocolBandwidthLimit);
    case ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE:
      return sizeof(ENetProtocolThrottleConfigure);
    default:
      return 0;
  }
}

bool is_plausible_datagram(Bytes datagram) {
  if (datagram.size() < sizeof(ENetProtocolHeader) || datagram.size() > kMaxDatagramBytes) return false;
  const bool timed = (big_endian(datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
  Bytes rest = datagram.subspan(timed ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime));

  for (int count = 1; !rest.empty(); ++count) {
    if (count > ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS) return false;
    const int command = rest[0] & ENET_PROTOCOL_COMMAND_MASK;
    std::size_t size = allowed_command_bytes(rest[0]);
    if (size == 0 || size > rest.size()) return false;
    if (command == ENET_PROTOCOL_COMMAND_SEND_RELIABLE || command == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) {
      const std::size_t payload = big_endian(rest.subspan(size - 2));  // The length is each one's last field.
      size += payload;
      if (payload < kMinPayloadBytes || size > rest.size()) return false;
    }
    rest = rest.subspan(size);
  }
  return true;
}

std::optional<LonePacket> lone_unreliable_packet(Bytes datagram) {
  using Command = ENetProtocolSendUnsequenced;
  const std::size_t header = big_endian(datagram);
  const Bytes command = datagram.subspan(offsetof(ENetProtocolHeader, sentTime));
  if ((header & ENET_PROTOCOL_HEADER_FLAG_MASK) != 0 || command.size() < sizeof(Command) ||
      command[0] != (int{ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED} | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED) || command[1] != 1 ||
      big_endian(command.subspan(offsetof(Command, dataLength))) != command.size() - sizeof(Command))
    return std::nullopt;
  return LonePacket{header & ENET_PROTOCOL_MAXIMUM_PEER_ID,
                    static_cast<int>((header & ENET_PROTOCOL_HEADER_SESSION_MASK) >> ENET_PROTOCOL_HEADER_SESSION_SHIFT),
                    static_cast<std::uint16_t>(big_endian(command.subspan(offsetof(Command, unsequencedGroup)))),
                    command.subspan(sizeof(Command))};
}

}  // namespace foothold
