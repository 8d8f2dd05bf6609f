#include "shared/net/udp/enet_transport.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <system_error>
#include <vector>

#include "shared/net/transport/overhead.hpp"
#include "shared/net/udp/datagram_filter.hpp"
#include "shared/net/udp/enet_session.hpp"
#include "shared/net/udp/half_open_peers.hpp"
#include "shared/net/udp/packet_inbox.hpp"
#include "shared/net/udp/port_sizes.hpp"
#include "shared/net/udp/socket_options.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kChannels = 2;
constexpr std::size_t kClientSlots = 1;  // Each connection has a socket of its own.
constexpr std::size_t kMinHalfOpen = 128;
constexpr Time kHalfOpenTime = 3s;
// A server is sent little that must wait for an earlier message; a client is sent the level.
constexpr std::size_t kServerWaitingBytes = std::size_t{16} << 10;
constexpr std::size_t kClientWaitingBytes = std::size_t{1} << 20;
// ENet stops at 64 KiB, which a level's download outgrows. Its sender keeps a window of its own.
constexpr enet_uint32 kServerWindowBytes = 1 << 20;
constexpr enet_uint32 kDatagramsPerService = 256;  // ENet's own limit.
// Above Foothold's 15 s, since ENet counts only acknowledgements as signs of life.
constexpr enet_uint32 kTimeoutMs = 30'000;
constexpr enet_uint32 kGoodbyeTimeoutMs = 3'000;
// Inputs and snapshots already show that a connection lives.
constexpr enet_uint32 kPingIntervalMs = 10'000;
// ENet starts at 500 ms, which leaves a lossy link few tries before a player gives up.
constexpr enet_uint32 kFirstRoundTripMs = 200;

bool is_readable(ENetSocket socket) {
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
  return enet_socket_wait(socket, &condition, 0) == 0 && condition != ENET_SOCKET_WAIT_NONE;
}

/// A packet's `userData` points at a count of the bytes that ENet still holds.
void ENET_CALLBACK uncount(ENetPacket* packet) {
  *static_cast<std::size_t*>(packet->userData) -= packet->dataLength;
}

struct DestroyPacket {
  void operator()(ENetPacket* packet) const { enet_packet_destroy(packet); }
};

struct DestroyHost {
  void operator()(ENetHost* host) const { enet_host_destroy(host); }

  std::unique_ptr<EnetSession> session = std::make_unique<EnetSession>();
};

using Host = std::unique_ptr<ENetHost, DestroyHost>;

/// Its socket is not bound yet.
Host make_host(std::size_t slots, std::size_t waiting_bytes) {
  Host host(nullptr, DestroyHost{});
  host.reset(enet_host_create(nullptr, slots, kChannels, 0, 0));
  if (!host) throw std::system_error(last_socket_error(), "cannot open a socket");
  host->mtu = kMaxDatagramBytes;
  host->maximumPacketSize = kMaxDatagramBytes;
  host->maximumWaitingData = waiting_bytes;
  filter_in_kernel(static_cast<std::intptr_t>(host->socket));
  return host;
}

class EnetTransport final : public Transport {
 public:
  /// A client has a `server`, and a server an `address_limit`.
  EnetTransport(Host host, std::optional<ENetAddress> server, std::shared_ptr<AddressLimit> address_limit)
      : slots_(host->peerCount),
        host_(std::move(host)),
        server_(server),
        address_limit_(std::move(address_limit)) {
    host_->intercept = intercept;
  }

  PeerId dial(Time /*now*/) override {
    ENetPeer* peer = server_ ? enet_host_connect(host_.get(), &*server_, kChannels, 0) : nullptr;
    if (peer == nullptr) return PeerId::none;
    peer->roundTripTime = kFirstRoundTripMs;
    return open(*peer);
  }

  std::optional<TransportEvent> poll(Time now) override {
    now_ = now;
    received_.reset();
    while (true) {
      while (!inbox_.empty()) {
        if (const TransportEvent event = inbox_.take(); find(event.peer) != nullptr) return event;
      }
      ENetEvent event{};
      if (!next_event(event)) return std::nullopt;
      if (event.type == ENET_EVENT_TYPE_NONE) continue;
      if (std::optional<TransportEvent> translated = translate(event)) return translated;
    }
  }

  void send(PeerId id, Channel channel, Bytes message) override {
    ENetPeer* peer = find(id);
    if (peer == nullptr) return;
    // Unsequenced, since a sequenced packet would wait behind a lost reliable one.
    const bool reliable = channel == Channel::reliable;
    ENetPacket* packet = enet_packet_create(
        message.data(), message.size(), reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet == nullptr) throw std::bad_alloc();
    std::size_t& count = reliable ? slot_of(*peer).backlog : unsent_bytes_;
    count += message.size();
    packet->userData = &count;
    packet->freeCallback = uncount;
    if (enet_peer_send(peer, static_cast<enet_uint8>(channel), packet) != 0) enet_packet_destroy(packet);
  }

  void close(PeerId id, Reason reason) override {
    ENetPeer* peer = find(id);
    if (peer == nullptr) return;
    forget(*peer, reason);
    enet_peer_timeout(peer, 0, kGoodbyeTimeoutMs, kGoodbyeTimeoutMs);
    enet_peer_disconnect(peer, static_cast<enet_uint32>(reason));
  }

  void flush(Time /*now*/) override {
    // A send error for one peer ends ENet's pass, but discards that peer's packet, so the next gets further.
    std::size_t before = 0;
    do {
      before = unsent_bytes_;
      enet_host_flush(host_.get());
    } while (unsent_bytes_ > 0 && unsent_bytes_ < before);
    count_traffic();
  }

  [[nodiscard]] std::size_t backlog(PeerId id) const override {
    return find(id) == nullptr ? 0 : slots_[index_of(id)].backlog;
  }

  [[nodiscard]] Traffic traffic() const override { return traffic_; }

 private:
  struct SlotState {
    PeerId id = PeerId::none;
    std::size_t backlog = 0;
    std::optional<std::uint32_t> counted_host{};
    enet_uint32 half_open_attempt = 0;
    std::optional<Time> half_open_since{};
  };

  static std::size_t index_of(PeerId id) { return static_cast<std::size_t>(id) & 0xFFFF; }
  SlotState& slot_of(const ENetPeer& peer) { return slots_[peer.incomingPeerID]; }

  [[nodiscard]] ENetPeer* find(PeerId id) const {
    const std::size_t index = index_of(id);
    return id != PeerId::none && index < slots_.size() && slots_[index].id == id ? &host_->peers[index]
                                                                                 : nullptr;
  }

  PeerId open(const ENetPeer& peer) {
    slot_of(peer).half_open_since.reset();
    return slot_of(peer).id = static_cast<PeerId>(++opened_ << 16 | peer.incomingPeerID);
  }

  void forget(const ENetPeer& peer, Reason reason) {
    SlotState& slot = slot_of(peer);
    slot.id = PeerId::none;
    if (slot.counted_host) address_limit_->release(*slot.counted_host, reason == Reason::timed_out, now_);
    slot.counted_host.reset();
  }

  /// ENet gives its callback no pointer of ours.
  static EnetTransport*& being_serviced() {
    thread_local EnetTransport* transport = nullptr;
    return transport;
  }

  /// 1 keeps a datagram from ENet.
  static int ENET_CALLBACK intercept(ENetHost* host, ENetEvent* /*event*/) {
    const Bytes datagram{host->receivedData, host->receivedDataLength};
    return !is_plausible_datagram(datagram) || being_serviced()->take_directly(datagram) ? 1 : 0;
  }

  /// Nearly all that a server gets is an input packet alone, for which ENet would allocate three times.
  bool take_directly(Bytes datagram) {
    const std::optional<LonePacket> packet = server_ ? std::nullopt : lone_unreliable_packet(datagram);
    // ENet must still see a few, or it would lose count and drop those that come with other commands.
    if (!packet || packet->number % 256 == 0 || packet->peer >= slots_.size()) return false;
    const ENetPeer& peer = host_->peers[packet->peer];
    const PeerId id = slots_[packet->peer].id;
    if (id == PeerId::none || peer.state != ENET_PEER_STATE_CONNECTED ||
        peer.incomingSessionID != packet->session || peer.address.host != host_->receivedAddress.host ||
        peer.address.port != host_->receivedAddress.port)
      return false;
    inbox_.add(id, packet->payload);
    return true;
  }

  /// Reads the socket until it is dry or this round's share has been read, and then ends the round. It may
  /// give no event but have filled the inbox.
  bool next_event(ENetEvent& event) {
    while (enet_host_check_events(host_.get(), &event) <= 0) {
      if (socket_dry_ || services_ >= 8 + slots_.size() / 32) {
        socket_dry_ = false;
        services_ = 0;
        if (!server_) limit_half_open();
        return false;
      }
      host_->recalculateBandwidthLimits = 0;  // Or each join and leave sends a command to every peer.
      being_serviced() = this;
      const int result = enet_host_service(host_.get(), &event, 0);
      const bool read_its_fill = host_->totalReceivedPackets >= kDatagramsPerService;
      // A connection's start or end cuts the reading short. So does an oversized datagram, as an error, and
      // an empty one, which ENet takes for a dry socket.
      const bool cut_short = result < 0 || (result > 0 && event.type != ENET_EVENT_TYPE_RECEIVE) ||
                             (!server_ && !read_its_fill && is_readable(host_->socket));
      socket_dry_ = !cut_short && !read_its_fill;
      short_services_ += cut_short ? 1 : 0;
      if (!cut_short || short_services_ % 8 == 0) ++services_;
      count_traffic();
      if (result > 0 || !inbox_.empty()) break;
    }
    return true;
  }

  std::optional<TransportEvent> translate(const ENetEvent& event) {
    if (event.type == ENET_EVENT_TYPE_CONNECT) return welcome(*event.peer);
    received_.reset(event.packet);
    const PeerId id = slot_of(*event.peer).id;
    if (id == PeerId::none) return std::nullopt;
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      const Channel channel = event.channelID == 0 ? Channel::reliable : Channel::unreliable;
      return TransportEvent{
          TransportEvent::Kind::received, id, channel, {received_->data, received_->dataLength}};
    }
    const Reason reason =
        event.data == 0 ? Reason::timed_out : static_cast<Reason>(std::min<enet_uint32>(event.data, 255));
    forget(*event.peer, reason);
    return TransportEvent{.kind = TransportEvent::Kind::disconnected, .peer = id, .reason = reason};
  }

  TransportEvent welcome(ENetPeer& peer) {
    // The throttle would drop unreliable packets whenever the round trip rose.
    enet_peer_throttle_configure(&peer, 5'000, 2, 0);
    enet_peer_timeout(&peer, 0, kTimeoutMs, kTimeoutMs);
    enet_peer_ping_interval(&peer, kPingIntervalMs);
    if (server_) return {TransportEvent::Kind::connected, slot_of(peer).id};

    const PeerId id = open(peer);
    Reason refusal =
        peer.mtu < kMaxDatagramBytes || peer.channelCount != kChannels ? Reason::malformed : Reason::none;
    peer.mtu = kMaxDatagramBytes;
    peer.windowSize = kServerWindowBytes;
    if (refusal == Reason::none) {
      if (address_limit_->admit(peer.address.host, now_)) {
        slot_of(peer).counted_host = peer.address.host;
      } else {
        refusal = Reason::too_many_connections;
      }
    }
    if (refusal == Reason::none) return {TransportEvent::Kind::connected, id};
    close(id, refusal);
    return {.kind = TransportEvent::Kind::turned_away, .reason = refusal};
  }

  /// ENet would hold an unanswered connect's slot for half a minute, and for ever that of a peer whose
  /// goodbye it cannot acknowledge. It tells no one of either.
  void limit_half_open() {
    half_open_.clear();
    for (std::size_t i = 0; i < slots_.size(); ++i) {
      SlotState& slot = slots_[i];
      ENetPeer& peer = host_->peers[i];
      if (slot.id != PeerId::none || peer.state == ENET_PEER_STATE_DISCONNECTED) {
        slot.half_open_since.reset();
        continue;
      }
      if (!slot.half_open_since || slot.half_open_attempt != peer.connectID) slot.half_open_since = now_;
      slot.half_open_attempt = peer.connectID;
      const Time age = now_ - *slot.half_open_since;
      if (age > kHalfOpenTime) {
        enet_peer_reset(&peer);
      } else {
        half_open_.push_back({i, peer.address.host, age});
      }
    }
    // Slots that no player is using may as well be waited in.
    const std::size_t allowed = std::max(kMinHalfOpen, (host_->peerCount - host_->connectedPeers) / 2);
    for (const HalfOpenPeer& surplus : surplus_of(half_open_, allowed))
      enet_peer_reset(&host_->peers[surplus.slot]);
  }

  void count_traffic() {
    traffic_.bytes_sent += host_->totalSentData + kIpAndUdpBytes * host_->totalSentPackets;
    traffic_.bytes_received += host_->totalReceivedData + kIpAndUdpBytes * host_->totalReceivedPackets;
    host_->totalSentData = host_->totalSentPackets = host_->totalReceivedData = host_->totalReceivedPackets =
        0;
  }

  // Before the host, whose packets count themselves off in these as it is destroyed.
  std::vector<SlotState> slots_;
  std::size_t unsent_bytes_ = 0;
  Host host_;
  std::unique_ptr<ENetPacket, DestroyPacket> received_;
  PacketInbox inbox_;

  std::optional<ENetAddress> server_;
  std::shared_ptr<AddressLimit> address_limit_;
  std::vector<HalfOpenPeer> half_open_;
  Time now_{};
  std::uint64_t opened_ = 0;
  std::size_t services_ = 0;
  std::size_t short_services_ = 0;
  bool socket_dry_ = false;
  Traffic traffic_;
};

}  // namespace

std::unique_ptr<Transport> connect_enet(Address server) {
  return std::make_unique<EnetTransport>(make_host(kClientSlots, kClientWaitingBytes),
                                         ENetAddress{server.host, server.port}, nullptr);
}

UdpListener listen_enet(Address address, int max_connections, std::shared_ptr<AddressLimit> address_limit) {
  Host host = make_host(max_connections + kSpareConnections, kServerWaitingBytes);
  // Not by enet_host_create, whose cleaning up may lose the cause of a failure.
  ENetAddress bound{address.host, address.port};
  if (enet_socket_bind(host->socket, &bound) != 0 || enet_socket_get_address(host->socket, &bound) != 0) {
    const std::error_code cause = last_socket_error();
    throw std::system_error(cause, "cannot listen on " + address.text());
  }
  enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, kPortBufferBytes);
  enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, kPortBufferBytes);

  UdpListener listener;
  listener.port = bound.port;
  listener.receive_buffer_bytes = receive_buffer_bytes(static_cast<std::intptr_t>(host->socket));
  listener.transport =
      std::make_unique<EnetTransport>(std::move(host), std::nullopt, std::move(address_limit));
  return listener;
}

}  // namespace foothold
