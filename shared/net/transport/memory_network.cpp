#include <deque>
#include <map>
#include <utility>

#include "foothold/simulated_network.hpp"
#include "shared/net/transport/overhead.hpp"
#include "shared/support/buffer.hpp"

namespace foothold {

/// Both ends of a connection know it by the same id.
struct MemoryNetwork::Hub {
  struct Connection {
    End* client;
    std::size_t backlog_down = 0;
  };

  End* server = nullptr;
  std::map<PeerId, Connection> connections;
  std::uint64_t last_peer = 0;
};

class MemoryNetwork::End final : public Transport {
 public:
  explicit End(std::shared_ptr<Hub> hub) : hub_(std::move(hub)) {}
  End(const End&) = delete;
  End& operator=(const End&) = delete;

  /// It just falls silent, as a process that is killed does.
  ~End() override {
    if (is_server()) hub_->server = nullptr;
    std::erase_if(hub_->connections, [&](const auto& entry) { return entry.second.client == this; });
  }

  PeerId dial(Time /*now*/) override {
    const auto peer = static_cast<PeerId>(++hub_->last_peer);
    if (is_server() || hub_->server == nullptr) return peer;
    hub_->connections.emplace(peer, Hub::Connection{this});
    for (End* end : {this, hub_->server})
      end->inbox_.push_back({{TransportEvent::Kind::connected, peer}, {}});
    return peer;
  }

  std::optional<TransportEvent> poll(Time /*now*/) override {
    if (inbox_.empty()) return std::nullopt;
    current_ = std::move(inbox_.front());
    inbox_.pop_front();
    TransportEvent event = current_.event;
    if (event.kind != TransportEvent::Kind::received) return event;

    event.data = current_.bytes;
    traffic_.bytes_received += wire_size(event.data);
    const auto found = hub_->connections.find(event.peer);
    if (!is_server() && event.channel == Channel::reliable && found != hub_->connections.end()) {
      found->second.backlog_down -= event.data.size();
    }
    return event;
  }

  void send(PeerId peer, Channel channel, Bytes message) override {
    traffic_.bytes_sent += wire_size(message);
    End* other = other_end(peer);
    if (other == nullptr) return;
    if (is_server() && channel == Channel::reliable)
      hub_->connections.at(peer).backlog_down += message.size();
    other->inbox_.push_back(
        {{TransportEvent::Kind::received, peer, channel}, {message.begin(), message.end()}});
  }

  void close(PeerId peer, Reason reason) override {
    std::erase_if(inbox_, [&](const Letter& letter) { return letter.event.peer == peer; });
    End* other = other_end(peer);
    if (other == nullptr) return;
    other->inbox_.push_back(
        {{.kind = TransportEvent::Kind::disconnected, .peer = peer, .reason = reason}, {}});
    hub_->connections.erase(peer);
  }

  void flush(Time /*now*/) override {}

  [[nodiscard]] std::size_t backlog(PeerId peer) const override {
    const auto found = hub_->connections.find(peer);
    return is_server() && found != hub_->connections.end() ? found->second.backlog_down : 0;
  }

  [[nodiscard]] Traffic traffic() const override { return traffic_; }

 private:
  struct Letter {
    TransportEvent event;
    Buffer bytes;
  };

  /// As if it had gone through ENet, so that simulated figures compare with real ones.
  static std::size_t wire_size(Bytes message) { return message.size() + kIpAndUdpBytes + kEnetBytes; }

  [[nodiscard]] bool is_server() const { return hub_->server == this; }

  [[nodiscard]] End* other_end(PeerId peer) const {
    const auto found = hub_->connections.find(peer);
    if (found == hub_->connections.end()) return nullptr;
    return is_server() ? found->second.client : hub_->server;
  }

  std::shared_ptr<Hub> hub_;
  std::deque<Letter> inbox_;
  Letter current_;
  Traffic traffic_;
};

MemoryNetwork::MemoryNetwork() : hub_(std::make_shared<Hub>()) {}

std::unique_ptr<Transport> MemoryNetwork::server() {
  auto end = std::make_unique<End>(hub_);
  hub_->server = end.get();
  return end;
}

std::unique_ptr<Transport> MemoryNetwork::client() { return std::make_unique<End>(hub_); }

}  // namespace foothold
