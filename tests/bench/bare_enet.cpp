#include "tests/bench/bare_enet.hpp"

#include <array>
#include <stdexcept>

namespace foothold::bench {
namespace {

constexpr enet_uint32 kDatagramsPerService = 256;

ENetAddress loopback(std::uint16_t port) {
  ENetAddress address{0, port};
  enet_address_set_host_ip(&address, "127.0.0.1");
  return address;
}

EnetHost make_host(const ENetAddress* address, int peers) {
  EnetHost host(enet_host_create(address, peers, 1, 0, 0), enet_host_destroy);
  if (!host) throw std::runtime_error("cannot make an ENet host");
  return host;
}

void send(ENetPeer* peer, std::size_t bytes) {
  static constexpr std::array<std::uint8_t, 1'200> kZeros{};
  ENetPacket* packet = enet_packet_create(kZeros.data(), bytes, ENET_PACKET_FLAG_UNSEQUENCED);
  if (enet_peer_send(peer, 0, packet) != 0) enet_packet_destroy(packet);
}

template <class Connected>
void receive(ENetHost& host, Connected connected) {
  for (bool more = true; more;) {
    host.recalculateBandwidthLimits = 0;
    const enet_uint32 before = host.totalReceivedPackets;
    ENetEvent event;
    int result = enet_host_service(&host, &event, 0);
    more = host.totalReceivedPackets - before >= kDatagramsPerService;
    for (; result > 0; result = enet_host_check_events(&host, &event)) {
      if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
      if (event.type != ENET_EVENT_TYPE_CONNECT) continue;
      enet_peer_throttle_configure(event.peer, 5'000, 2, 0);
      enet_peer_ping_interval(event.peer, 10'000);
      enet_peer_timeout(event.peer, 0, 30'000, 30'000);
      connected(event.peer);
      more = true;
    }
  }
}

}  // namespace

BareServer::BareServer(int clients) : host_(nullptr, enet_host_destroy) {
  const ENetAddress address = loopback(0);
  host_ = make_host(&address, clients);
  enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
  enet_socket_set_option(host_->socket, ENET_SOCKOPT_SNDBUF, 4 << 20);
}

void BareServer::tick(std::size_t snapshot_bytes) {
  receive(*host_, [&](ENetPeer* peer) { peers_.push_back(peer); });
  for (std::size_t i = ticks_++ % 2; i < peers_.size(); i += 2) send(peers_[i], snapshot_bytes);
  enet_host_flush(host_.get());
}

BareClient::BareClient(std::uint16_t port) : host_(make_host(nullptr, 1)) {
  const ENetAddress address = loopback(port);
  server_ = enet_host_connect(host_.get(), &address, 1, 0);
}

void BareClient::frame(std::size_t input_bytes) {
  receive(*host_, [](ENetPeer*) {});
  if (input_bytes > 0) send(server_, input_bytes);
  enet_host_flush(host_.get());
}

}  // namespace foothold::bench
