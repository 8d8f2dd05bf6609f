#pragma once

#include "foothold/udp.hpp"
#include "shared/net/udp/address.hpp"
#include "shared/net/udp/address_limit.hpp"

namespace foothold::web {

/// `web_transport` on a UDP socket. Throws `std::runtime_error` when the address cannot be bound, and
/// `InputError` in a build without FOOTHOLD_WEB.
UdpListener listen(Address address, int max_connections, const std::shared_ptr<AddressLimit>& address_limit);

}  // namespace foothold::web
