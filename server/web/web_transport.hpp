#pragma once

#include <memory>

#include "foothold/udp.hpp"
#include "server/web/datagram_socket.hpp"

namespace foothold::web {

/// Those who have proven their address, but sent no message yet; and those who have been told goodbye.
inline constexpr std::size_t kMaxHalfOpen = 128;

/// A server's transport for browsers. It vouches for nobody, so it ignores the options' keys: put
/// `encrypt_server` over it.
std::unique_ptr<Transport> web_transport(std::unique_ptr<DatagramSocket> socket,
                                         const ListenOptions& options);

}  // namespace foothold::web
