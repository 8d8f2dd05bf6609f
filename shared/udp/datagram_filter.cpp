#include "shared/udp/datagram_filter.hpp"

#include <enet/enet.h>
#ifdef __linux__
#include <linux/filter.h>
#endif

#include <array>

namespace foothold {
namespace {

constexpr std::size_t kMinPayloadBytes = 16;

std::size_t big_endian(Bytes two) { return std::size_t{two[0]} << 8 | two[1]; }

}  // namespace

bool is_plausible_datagram(Bytes datagram) {
  if (datagram.size() < sizeof(ENetProtocolHeader) || datagram.size() > kMaxDatagramBytes) return false;
  const bool timed = (big_endian(datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
  Bytes rest = datagram.subspan(timed ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime));

  for (int count = 1; !rest.empty(); ++count) {
    if (count > ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS) return false;
    const int command = rest[0] & ENET_PROTOCOL_COMMAND_MASK;
    if (command == ENET_PROTOCOL_COMMAND_NONE || command >= ENET_PROTOCOL_COMMAND_COUNT ||
        command == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE || command == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
        command == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT) {
      return false;
    }
    std::size_t size = enet_protocol_command_size(rest[0]);
    if (size > rest.size()) return false;
    if (command == ENET_PROTOCOL_COMMAND_SEND_RELIABLE || command == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) {
      const std::size_t payload = big_endian(rest.subspan(size - 2));  // The length is each one's last field.
      size += payload;
      if (payload < kMinPayloadBytes || size > rest.size()) return false;
    }
    rest = rest.subspan(size);
  }
  return true;
}

void drop_wrong_sizes_in_kernel([[maybe_unused]] std::intptr_t socket) {
#ifdef __linux__
  constexpr std::uint32_t kUdpHeaderBytes = 8;  // The filter sees it too.
  std::array<sock_filter, 5> steps{{
      {BPF_LD | BPF_W | BPF_LEN, 0, 0, 0},
      {BPF_JMP | BPF_JGT | BPF_K, 0, 2, kUdpHeaderBytes},
      {BPF_JMP | BPF_JGT | BPF_K, 1, 0, kUdpHeaderBytes + kMaxDatagramBytes},
      {BPF_RET | BPF_K, 0, 0, ~0U},  // Keep it whole.
      {BPF_RET | BPF_K, 0, 0, 0},
  }};
  const sock_fprog program{steps.size(), steps.data()};
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program);
#endif
}

}  // namespace foothold
