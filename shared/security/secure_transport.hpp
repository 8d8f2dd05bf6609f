#pragma once

#include <memory>

#include "foothold/transport.hpp"
#include "shared/protocol/peer_map.hpp"
#include "shared/security/cipher.hpp"

namespace foothold {

/// What both ends do once a handshake is over. Each end adds its half of the handshake.
class SecureTransport : public Transport {
 public:
  explicit SecureTransport(std::unique_ptr<Transport> inner) : inner_(std::move(inner)) {}

  PeerId dial(Time now) override { return inner_->dial(now); }
  std::optional<TransportEvent> poll(Time now) override;
  void send(PeerId peer, Channel channel, Bytes message) override;
  void close(PeerId peer, Reason reason) override;
  void flush(Time now) override { inner_->flush(now); }
  [[nodiscard]] std::size_t backlog(PeerId peer) const override { return inner_->backlog(peer); }
  [[nodiscard]] Traffic traffic() const override { return inner_->traffic(); }

 protected:
  /// An event of a peer that has no keys yet. Returns what the layer above should hear, if anything.
  virtual std::optional<TransportEvent> shake_hands(const TransportEvent& event, Time now) = 0;
  virtual void abandon_handshake(PeerId peer) = 0;

  /// Returns the `connected` event.
  TransportEvent establish(PeerId peer, const SessionKeys& keys);
  Transport& inner() { return *inner_; }

 private:
  std::unique_ptr<Transport> inner_;
  PeerMap<Cipher> ciphers_;
  Buffer plain_;
  Buffer sealed_;
};

/// Binds the handshake to the protocol version and the token.
Buffer prologue_of(Bytes sealed_token);

}  // namespace foothold
