#pragma once

#include <memory>
#include <utility>

#include "foothold/transport.hpp"

namespace foothold {

/// Passes every call on to another transport. A layer over one overrides what it changes.
class ForwardingTransport : public Transport {
 public:
  explicit ForwardingTransport(std::unique_ptr<Transport> inner) : inner_(std::move(inner)) {}

  PeerId dial(Time now) override { return inner_->dial(now); }
  std::optional<TransportEvent> poll(Time now) override { return inner_->poll(now); }
  void send(PeerId peer, Channel channel, Bytes message) override { inner_->send(peer, channel, message); }
  void close(PeerId peer, Reason reason) override { inner_->close(peer, reason); }
  void flush(Time now) override { inner_->flush(now); }
  [[nodiscard]] std::size_t backlog(PeerId peer) const override { return inner_->backlog(peer); }
  [[nodiscard]] Traffic traffic() const override { return inner_->traffic(); }
  [[nodiscard]] bool is_answered(PeerId peer) const override { return inner_->is_answered(peer); }

 protected:
  Transport& inner() { return *inner_; }

 private:
  std::unique_ptr<Transport> inner_;
};

}  // namespace foothold
