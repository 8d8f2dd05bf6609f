#pragma once

#include <memory>
#include <vector>

#include "shared/net/protocol/protocol.hpp"
#include "shared/net/transport/forwarding_transport.hpp"

namespace foothold::test {

/// Notes every message that passes through a client's transport.
class Wiretap final : public ForwardingTransport {
 public:
  struct Message {
    bool outgoing;
    PeerId peer;
    Channel channel;
    Buffer bytes;
  };

  Wiretap(std::unique_ptr<Transport> inner, std::vector<Message>& notes)
      : ForwardingTransport(std::move(inner)), notes_(notes) {}

  std::optional<TransportEvent> poll(Time now) override {
    const std::optional<TransportEvent> event = inner().poll(now);
    if (event && event->kind == TransportEvent::Kind::received)
      notes_.push_back({false, event->peer, event->channel, {event->data.begin(), event->data.end()}});
    return event;
  }

  void send(PeerId peer, Channel channel, Bytes message) override {
    notes_.push_back({true, peer, channel, {message.begin(), message.end()}});
    inner().send(peer, channel, message);
  }

 private:
  std::vector<Message>& notes_;
};

}  // namespace foothold::test
