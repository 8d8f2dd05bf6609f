// Plain ENet, with the settings that it needs for a game. `foothold/udp.hpp` adds the encryption.
#pragma once

#include <memory>

#include "foothold/udp.hpp"
#include "shared/net/udp/address.hpp"

namespace foothold {

std::unique_ptr<Transport> connect_enet(Address server);

/// It uses the options' limits, not their keys.
UdpListener listen_enet(Address address, const ListenOptions& options);

}  // namespace foothold
