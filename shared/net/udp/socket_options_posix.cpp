#include <sys/socket.h>
#ifdef __linux__
#include <linux/filter.h>
#endif

#include <array>
#include <cerrno>

#include "shared/net/udp/datagram_filter.hpp"
#include "shared/net/udp/socket_options.hpp"

namespace foothold {

std::error_code last_socket_error() { return {errno, std::generic_category()}; }

int receive_buffer_bytes(std::intptr_t socket) {
  int bytes = 0;
  socklen_t size = sizeof bytes;
  getsockopt(static_cast<int>(socket), SOL_SOCKET, SO_RCVBUF, &bytes, &size);
  return bytes;
}

void filter_in_kernel([[maybe_unused]] std::intptr_t socket) {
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
