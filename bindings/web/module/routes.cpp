// The two ways from a page to a room: to a server, and to one inside the page. Either can be made a bad link.
#include <map>
#include <utility>

#include "bindings/c/objects.hpp"
#include "bindings/web/module/data_channels.hpp"
#include "bindings/web/module/page.hpp"
#include "foothold/encryption.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/net/transport/forwarding_transport.hpp"

namespace foothold {
namespace {

std::map<std::uint32_t, SimulatedLink*> links_by_route;

/// A link that is perfect until the page says otherwise.
class AdjustableLink final : public ForwardingTransport {
 public:
  AdjustableLink(std::uint32_t route, std::unique_ptr<Transport> transport)
      : ForwardingTransport(std::make_unique<SimulatedLink>(std::move(transport), Link{})), route_(route) {
    links_by_route[route] = static_cast<SimulatedLink*>(&inner());
  }
  ~AdjustableLink() override { links_by_route.erase(route_); }

 private:
  std::uint32_t route_;
};

/// A client's end of a server that runs whenever the client has looked for news.
class OwnServer final : public ForwardingTransport {
 public:
  OwnServer(MemoryNetwork network, const World& world, Abilities abilities)
      : ForwardingTransport(network.client()),
        server_(world, network.server(),
                {.abilities = std::move(abilities), .local_players = kMaxLocalPlayers}) {}

  std::optional<TransportEvent> poll(Time now) override {
    if (std::exchange(updated_, now) != now) server_.update(now);
    return ForwardingTransport::poll(now);
  }

 private:
  Server server_;
  Time updated_ = Time::min();
};

auto transport_handle(std::unique_ptr<Transport> transport) {
  return std::make_shared<std::unique_ptr<Transport>>(std::move(transport));
}

}  // namespace
}  // namespace foothold

FOOTHOLD_TO_PAGE(connect)
foothold_result web_connect(std::uint32_t route, const char* token, foothold_transport** transport) {
  using namespace foothold;
  return c::create(transport, [&] {
    auto link = std::make_unique<AdjustableLink>(route, data_channels(route));
    return transport_handle(encrypt_client(std::move(link), c::optional_text(token)));
  });
}

FOOTHOLD_TO_PAGE(playOffline)
foothold_result web_play_offline(std::uint32_t route, const foothold_world* world,
                                 const foothold_abilities* abilities, foothold_transport** transport) {
  using namespace foothold;
  return c::create(transport, [&] {
    auto server = std::make_unique<OwnServer>(MemoryNetwork(), *c::Use(world), c::abilities_of(abilities));
    return transport_handle(std::make_unique<AdjustableLink>(route, std::move(server)));
  });
}

/// The page has checked the link's numbers.
FOOTHOLD_TO_PAGE(setLink) void web_set_link(std::uint32_t route, const foothold_link* link) {
  using namespace foothold;
  const auto found = links_by_route.find(route);
  if (found == links_by_route.end()) return;
  found->second->set_link(
      {Time(link->rtt), Time(link->jitter), link->loss, link->duplication, Time(link->stall)});
}
