#include "server/web/web_transport.hpp"

#include <deque>
#include <unordered_map>
#include <utility>

#include "server/web/peer_connection.hpp"
#include "server/web/stun.hpp"
#include "shared/net/transport/overhead.hpp"
#include "shared/net/udp/half_open_peers.hpp"
#include "shared/net/udp/port_sizes.hpp"
#include "shared/support/token_bucket.hpp"

namespace foothold::web {
namespace {

using namespace std::chrono_literals;

// Five round trips, some of them lost.
constexpr Time kOpeningTime = 10s;
constexpr Time kClosingTime = 3s;
// Above the server's own limit, which can tell a message from an acknowledgement.
constexpr Time kLongestSilence = 30s;
// A handshake's signature and key exchange take about 0.3 ms. A browser that is passed over asks again.
constexpr Time kTimePerHandshake = 5ms;
constexpr int kHandshakesAtOnce = 8;
// A stranger's datagram costs a hash or two, and perhaps an answer. Past this they are dropped unread.
constexpr int kStrangersPerRound = 128;

// The first byte tells the protocols of one port apart (RFC 7983).
bool is_stun(Bytes datagram) { return datagram.front() <= 3; }
bool is_dtls(Bytes datagram) { return datagram.front() >= 20 && datagram.front() <= 63; }
bool is_dtls_handshake(Bytes datagram) { return datagram.front() == 22; }

class WebTransport final : public Transport {
 public:
  WebTransport(std::unique_ptr<DatagramSocket> socket, int max_connections,
               std::shared_ptr<AddressLimit> address_limit)
      : socket_(std::move(socket)),
        max_open_(max_connections + kSpareConnections),
        address_limit_(std::move(address_limit)) {
    // This starts usrsctp's idle thread now, so that it blocks the same signals as a server's other threads.
    SctpAssociation::advance_all({});
  }

  PeerId dial(Time /*now*/) override { return PeerId::none; }

  std::optional<TransportEvent> poll(Time now) override {
    now_ = now;
    while (!next_event()) {
      if (!read_datagram()) {
        datagrams_read_ = strangers_heard_ = 0;
        return std::nullopt;
      }
    }
    current_.event.data = current_.bytes;
    return current_.event;
  }

  void send(PeerId id, Channel channel, Bytes message) override {
    if (const auto found = open_.find(id); found != open_.end())
      found->second->connection.send(channel, message);
  }

  void close(PeerId id, Reason reason) override {
    if (const auto found = open_.find(id); found != open_.end()) say_goodbye(*found->second, reason);
    std::erase_if(events_, [id](const Queued& queued) { return queued.event.peer == id; });
  }

  /// Messages have gone out as they were sent, so this is for timers.
  void flush(Time now) override {
    now_ = now;
    SctpAssociation::advance_all(now);
    for (auto entry = peers_.begin(); entry != peers_.end();)
      entry = keep(entry->second) ? std::next(entry) : peers_.erase(entry);
    limit_half_open();
  }

  [[nodiscard]] std::size_t backlog(PeerId id) const override {
    const auto found = open_.find(id);
    return found == open_.end() ? 0 : found->second->connection.backlog();
  }

  [[nodiscard]] Traffic traffic() const override { return traffic_; }

 private:
  enum class Phase : std::uint8_t { opening, open, closing };

  struct Peer {
    Peer(Address from, std::unique_ptr<DtlsSession> dtls, Time now)
        : address(from), connection(std::move(dtls)), since(now) {}

    Address address;
    PeerConnection connection;
    Time since;  // When its phase began, or while it is open, when it was last heard.
    Phase phase = Phase::opening;
    PeerId id = PeerId::none;
  };

  struct Queued {
    TransportEvent event;
    Buffer bytes{};
  };

  static std::uint64_t key_of(Address address) { return std::uint64_t{address.host} << 16 | address.port; }

  bool next_event() {
    if (events_.empty()) return false;
    current_ = std::move(events_.front());
    events_.pop_front();
    return true;
  }

  void transmit(Address to, Bytes datagram) {
    traffic_.bytes_sent += datagram.size() + kIpAndUdpBytes;
    socket_->send(to, datagram);
  }

  /// False when the socket is dry, or this round's share has been read.
  bool read_datagram() {
    if (++datagrams_read_ > 2'048 + 8 * open_.size()) return false;
    const std::optional<DatagramSocket::Datagram> datagram = socket_->receive();
    if (!datagram) return false;
    const auto& [from, bytes] = *datagram;
    traffic_.bytes_received += bytes.size() + kIpAndUdpBytes;
    if (bytes.empty() || bytes.size() > kLongestDatagram) return true;

    const auto found = peers_.find(key_of(from));
    if (found == peers_.end()) {
      hear_stranger(from, bytes);
    } else if (is_stun(bytes)) {
      answer_check(from, bytes);
    } else if (is_dtls(bytes)) {
      hear(found->second, bytes);
    }
    return true;
  }

  void answer_check(Address from, Bytes request) {
    if (const std::optional<Buffer> answer = answer_binding_request(request, from)) transmit(from, *answer);
  }

  void hear_stranger(Address from, Bytes datagram) {
    if (!is_stun(datagram) && !is_dtls_handshake(datagram)) return;
    if (++strangers_heard_ > kStrangersPerRound) return;
    if (is_stun(datagram)) return answer_check(from, datagram);
    std::unique_ptr<DtlsSession> session =
        listener_.accept(datagram, from, now_, [this, from](Bytes answer) { transmit(from, answer); });
    if (session && handshakes_.spend(now_))
      hear(peers_.try_emplace(key_of(from), from, std::move(session), now_).first->second, {});
  }

  void hear(Peer& peer, Bytes datagram) {
    const bool is_genuine = peer.connection.receive(datagram, [&](const SctpAssociation::Message& message) {
      if (peer.phase == Phase::opening) admit(peer);
      if (peer.phase != Phase::open) return;
      events_.push_back({{TransportEvent::Kind::received, peer.id, message.channel},
                         {message.bytes.begin(), message.bytes.end()}});
    });
    if (peer.phase != Phase::open) return;
    if (is_genuine) peer.since = now_;
    if (const std::optional<Reason> ending = peer.connection.ending()) lose(peer, *ending);
  }

  void admit(Peer& peer) {
    Reason refusal = open_.size() >= max_open_ ? Reason::server_full : Reason::none;
    if (refusal == Reason::none && !address_limit_->admit(peer.address.host, now_))
      refusal = Reason::too_many_connections;
    if (refusal != Reason::none) {
      events_.push_back({{.kind = TransportEvent::Kind::turned_away, .reason = refusal}});
      return say_goodbye(peer, refusal);
    }
    peer.phase = Phase::open;
    peer.id = PeerId{++opened_};
    open_.emplace(peer.id, &peer);
    events_.push_back({{TransportEvent::Kind::connected, peer.id}});
  }

  void lose(Peer& peer, Reason reason) {
    events_.push_back({{.kind = TransportEvent::Kind::disconnected, .peer = peer.id, .reason = reason}});
    say_goodbye(peer, reason);
  }

  /// The connection stays a little longer, in case the goodbye must be sent again.
  void say_goodbye(Peer& peer, Reason reason) {
    if (open_.erase(peer.id) > 0)
      address_limit_->release(peer.address.host, reason == Reason::timed_out, now_);
    peer.phase = Phase::closing;
    peer.since = now_;
    peer.connection.send({Remark::Kind::bye, static_cast<std::uint64_t>(reason)});
  }

  bool keep(Peer& peer) {
    const std::optional<Reason> ending = peer.connection.ending();
    if (peer.phase == Phase::open) {
      if (ending || now_ - peer.since > kLongestSilence) lose(peer, ending.value_or(Reason::timed_out));
      return true;
    }
    if (ending || now_ - peer.since > (peer.phase == Phase::opening ? kOpeningTime : kClosingTime)) {
      peer.connection.hang_up();
      return false;
    }
    if (peer.phase == Phase::opening) peer.connection.retransmit_handshake();
    return true;
  }

  void limit_half_open() {
    if (peers_.size() - open_.size() <= kMaxHalfOpen) return;
    std::vector<HalfOpenPeer> half_open;
    std::vector<std::uint64_t> keys;
    for (const auto& [key, peer] : peers_) {
      if (peer.phase == Phase::open) continue;
      half_open.push_back({keys.size(), peer.address.host, now_ - peer.since});
      keys.push_back(key);
    }
    for (const HalfOpenPeer& surplus : surplus_of(half_open, kMaxHalfOpen)) peers_.erase(keys[surplus.slot]);
  }

  std::unique_ptr<DatagramSocket> socket_;
  std::size_t max_open_;
  std::shared_ptr<AddressLimit> address_limit_;
  TokenBucket handshakes_{kTimePerHandshake, kHandshakesAtOnce};
  DtlsListener listener_;
  std::unordered_map<std::uint64_t, Peer> peers_;
  std::unordered_map<PeerId, Peer*> open_;

  std::deque<Queued> events_;
  Queued current_;
  Time now_{};
  std::uint64_t opened_ = 0;
  std::size_t datagrams_read_ = 0;
  int strangers_heard_ = 0;
  Traffic traffic_;
};

}  // namespace

std::unique_ptr<Transport> web_transport(std::unique_ptr<DatagramSocket> socket, int max_connections,
                                         std::shared_ptr<AddressLimit> address_limit) {
  return std::make_unique<WebTransport>(std::move(socket), max_connections, std::move(address_limit));
}

}  // namespace foothold::web
