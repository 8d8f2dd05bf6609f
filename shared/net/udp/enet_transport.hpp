// Plain ENet, with the settings that it needs for a game. `foothold/udp.hpp` adds the encryption.
#pragma once

#include <memory>

#include "foothold/udp.hpp"
#include "shared/net/udp/address.hpp"
#include "shared/net/udp/address_limit.hpp"

namespace foothold {

std::unique_ptr<Transport> connect_enet(Address server);

/// A server's other ports may share the `address_limit`.
UdpListener listen_enet(Address address, int max_connections, std::shared_ptr<AddressLimit> address_limit);

}  // namespace foothold
