#include "bindings/c/objects.hpp"
#include "bindings/c/paths.hpp"
#include "foothold/encryption.hpp"
#include "foothold/simulated_network.hpp"
#include "foothold/udp.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

struct NetworkObject {
  MemoryNetwork network;
  bool has_server = false;
};

auto held(std::unique_ptr<Transport> transport) {
  return std::make_shared<std::unique_ptr<Transport>>(std::move(transport));
}

std::vector<TokenKey> keys_in(const char* file) {
  const std::filesystem::path path = path_of(file);
  return path.empty() ? std::vector<TokenKey>{} : load_keys(path);
}

Time delay_of(foothold_time time, std::string_view name) { return Time(ranged(time, 0, 60'000'000, name)); }

double share_of(double share, std::string_view name) {
  if (finite_number(share, name) < 0 || share > 1) refuse(name, "it is out of range: 0 to 1");
  return share;
}

}  // namespace

template <>
struct foothold::c::Behind<foothold_memory_network> {
  using Object = NetworkObject;
  static constexpr std::string_view kName = "memory network";
};

std::unique_ptr<Transport> foothold::c::take(foothold_transport* transport) {
  using Kind = Behind<foothold_transport>;
  const std::shared_ptr<const void> object = remove_handle(transport, Kind::kName);
  return std::move(*static_cast<Kind::Object*>(const_cast<void*>(object.get())));
}

foothold_result foothold_transport_destroy(foothold_transport* transport) { return destroy(transport); }

// Every phrase is a whole string literal, so it ends in a zero.
const char* foothold_reason_text(int32_t reason) {
  return describe(static_cast<Reason>(reason < 0 || reason > UINT8_MAX ? UINT8_MAX : reason)).data();
}

foothold_result foothold_udp_connect(const char* address, const char* token, foothold_transport** transport) {
  return create(transport,
                [&] { return held(connect_udp(&required(address, "address"), optional_text(token))); });
}

foothold_result foothold_udp_listen(const char* address, const foothold_listen_options* options,
                                    int32_t* port, foothold_transport** transport) {
  return create(transport, [&] {
    const foothold_listen_options given = read_optional(options, "options");
    ListenOptions wanted{.keys = keys_in(given.key_file), .server_name = optional_text(given.server_name)};
    if (given.max_connections != 0) wanted.max_connections = given.max_connections;
    if (given.max_per_address != 0) wanted.max_per_address = given.max_per_address;
    UdpListener listener = listen_udp(&required(address, "address"), wanted);
    if (port != nullptr) *port = listener.port;
    return held(std::move(listener.transport));
  });
}

foothold_result foothold_memory_network_create(foothold_memory_network** network) {
  return create(network, [] { return std::make_shared<NetworkObject>(); });
}

foothold_result foothold_memory_network_destroy(foothold_memory_network* network) { return destroy(network); }

foothold_result foothold_memory_network_server(foothold_memory_network* network,
                                               foothold_transport** transport) {
  return create(transport, [&] {
    const Use self(network);
    if (self->has_server) refuse("network", "it has had its server");
    self->has_server = true;
    return held(self->network.server());
  });
}

foothold_result foothold_memory_network_client(foothold_memory_network* network,
                                               foothold_transport** transport) {
  return create(transport, [&] { return held(Use(network)->network.client()); });
}

foothold_result foothold_link_named(const char* name, foothold_link* link) {
  return guard([&] {
    const std::optional<Link> found = link_named(required_text(name, "name"));
    if (!found) refuse("name", "the links are lan, cable, wifi, mobile and awful");
    Answer(link, "link")
        .give({.size = 0,
               .seed = 1,
               .rtt = found->rtt.count(),
               .jitter = found->jitter.count(),
               .stall = found->stall.count(),
               .loss = found->loss,
               .duplication = found->duplication});
  });
}

foothold_result foothold_transport_simulate(foothold_transport* inner, const foothold_link* link,
                                            foothold_transport** transport) {
  return create_from(inner, transport, [&](std::unique_ptr<Transport> taken) {
    const foothold_link given = read(link, "link");
    const Link wanted{.rtt = delay_of(given.rtt, "link.rtt"),
                      .jitter = delay_of(given.jitter, "link.jitter"),
                      .loss = share_of(given.loss, "link.loss"),
                      .duplication = share_of(given.duplication, "link.duplication"),
                      .stall = delay_of(given.stall, "link.stall")};
    return held(std::make_unique<SimulatedLink>(std::move(taken), wanted, given.seed));
  });
}

foothold_result foothold_transport_encrypt_client(foothold_transport* inner, const char* token,
                                                  foothold_transport** transport) {
  return create_from(inner, transport, [&](std::unique_ptr<Transport> taken) {
    return held(encrypt_client(std::move(taken), optional_text(token)));
  });
}

foothold_result foothold_transport_encrypt_server(foothold_transport* inner, const char* key_file,
                                                  const char* server_name, foothold_transport** transport) {
  return create_from(inner, transport, [&](std::unique_ptr<Transport> taken) {
    return held(encrypt_server(std::move(taken), keys_in(key_file), optional_text(server_name)));
  });
}
