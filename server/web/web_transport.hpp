#pragma once

#include <memory>

#include "foothold/transport.hpp"
#include "server/web/datagram_socket.hpp"
#include "shared/net/udp/address_limit.hpp"

namespace foothold::web {

/// Those who have proven their address, but sent no message yet; and those who have been told goodbye.
inline constexpr std::size_t kMaxHalfOpen = 128;

/// A server's transport for browsers. It vouches for nobody, so put `encrypt_server` over it.
std::unique_ptr<Transport> web_transport(std::unique_ptr<DatagramSocket> socket, int max_connections,
                                         std::shared_ptr<AddressLimit> address_limit);

}  // namespace foothold::web
