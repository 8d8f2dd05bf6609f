#pragma once

#include <memory>
#include <vector>

#include "foothold/transport.hpp"
#include "shared/protocol/protocol.hpp"

namespace foothold::test {

/// Notes every message that passes through a client's transport.
class Wiretap final : public Transport {
 public:
  struct Message {
    bool outgoing;
    PeerId peer;
    Channel channel;
    Buffer bytes;
  };

  Wiretap(std::unique_ptr<Transport> inner, std::vector<Message>& notes)
      : inner_(std::move(inner)), notes_(notes) {}

  std::optional<TransportEvent> poll(Time now) override {
    const std::optional<TransportEvent> event = inner_->poll(now);
    if (event && event->kind == TransportEvent::Kind::received)
      notes_.push_back({false, event->peer, event->channel, {event->data.begin(), event->data.end()}});
    return event;
  }

  void send(PeerId peer, Channel channel, Bytes message) override {
    notes_.push_back({true, peer, channel, {message.begin(), message.end()}});
    inner_->send(peer, channel, message);
  }

  PeerId dial(Time now) override { return inner_->dial(now); }
  void close(PeerId peer, Reason reason) override { inner_->close(peer, reason); }
  void flush(Time now) override { inner_->flush(now); }
  [[nodiscard]] std::size_t backlog(PeerId peer) const override { return inner_->backlog(peer); }
  [[nodiscard]] Traffic traffic() const override { return inner_->traffic(); }

 private:
  std::unique_ptr<Transport> inner_;
  std::vector<Message>& notes_;
};

}  // namespace foothold::test
