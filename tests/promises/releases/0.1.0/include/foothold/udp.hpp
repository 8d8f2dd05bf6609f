// Encrypted connections over UDP (IPv4). Addresses are "HOST:PORT"; looking up a host's name may block.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "foothold/token.hpp"
#include "foothold/transport.hpp"

namespace foothold {

/// A client's transport, with a socket of its own. Without a token only an open server lets it in.
/// Throws `InputError` for a malformed address or token, and `std::runtime_error` for an unknown host.
std::unique_ptr<Transport> connect_udp(const std::string& address, const std::string& token = {});

struct ListenOptions {
  int max_connections = 1'024;   ///< 1 to 3,800. A few more are let in far enough to be told "full".
  int max_per_address = 64;      ///< Loopback is exempt.
  std::vector<TokenKey> keys{};  ///< With none, the server is open to anyone.
  std::string server_name{};     ///< A token that names a server is good only for that one.
};

struct UdpListener {
  std::unique_ptr<Transport> transport;
  std::uint16_t port = 0;        ///< The one that the system chose, if 0 was asked for.
  int receive_buffer_bytes = 0;  ///< What the system granted of the 4 MiB asked for.
};

/// A server's transport. Throws `InputError` for a malformed address or option, and `std::runtime_error`
/// when the address cannot be bound.
UdpListener listen_udp(const std::string& address, const ListenOptions& options = {});

}  // namespace foothold
