#include <winsock2.h>
// It needs the types of winsock2.h.
#include <mswsock.h>

#include "shared/net/udp/socket_options.hpp"

namespace foothold {

std::error_code last_socket_error() { return {WSAGetLastError(), std::system_category()}; }

int receive_buffer_bytes(std::intptr_t socket) {
  int bytes = 0;
  int size = sizeof bytes;
  getsockopt(static_cast<SOCKET>(socket), SOL_SOCKET, SO_RCVBUF, reinterpret_cast<char*>(&bytes), &size);
  return bytes;
}

void filter_in_kernel(std::intptr_t socket) {
  BOOL report = FALSE;
  DWORD returned = 0;
  WSAIoctl(static_cast<SOCKET>(socket), SIO_UDP_CONNRESET, &report, sizeof report, nullptr, 0, &returned,
           nullptr, nullptr);
}

}  // namespace foothold
