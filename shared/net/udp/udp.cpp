#include "foothold/udp.hpp"

#include <utility>

#include "foothold/error.hpp"
#include "shared/net/security/secure.hpp"
#include "shared/net/transport/socket_per_dial.hpp"
#include "shared/net/udp/enet_transport.hpp"

namespace foothold {

std::unique_ptr<Transport> connect_udp(const std::string& address, const std::string& token) {
  ClientToken parsed = token.empty() ? ClientToken{} : parse_token(token);
  return secure_client(socket_per_dial([server = resolve(address)] { return connect_enet(server); }),
                       std::move(parsed));
}

UdpListener listen_udp(const std::string& address, const ListenOptions& options) {
  if (options.max_connections < 1 || options.max_connections > 3'800) {
    throw InputError("max_connections", "out of range: 1 to 3800");
  }
  if (options.max_per_address < 1) throw InputError("max_per_address", "it must be 1 or more");
  UdpListener listener = listen_enet(resolve(address), options.max_connections,
                                     std::make_shared<AddressLimit>(options.max_per_address));
  listener.transport = secure_server(std::move(listener.transport), {options.keys, options.server_name});
  return listener;
}

}  // namespace foothold
