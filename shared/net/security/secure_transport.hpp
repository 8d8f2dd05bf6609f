#pragma once

#include "shared/net/security/cipher.hpp"
#include "shared/net/transport/forwarding_transport.hpp"
#include "shared/net/transport/peer_map.hpp"

namespace foothold {

/// What both ends do once a handshake is over. Each end adds its half of the handshake.
class SecureTransport : public ForwardingTransport {
 public:
  using ForwardingTransport::ForwardingTransport;

  std::optional<TransportEvent> poll(Time now) override;
  void send(PeerId peer, Channel channel, Bytes message) override;
  void close(PeerId peer, Reason reason) override;

 protected:
  /// An event of a peer that has no keys yet. Returns what the layer above should hear, if anything.
  virtual std::optional<TransportEvent> shake_hands(const TransportEvent& event, Time now) = 0;
  virtual void abandon_handshake(PeerId peer) = 0;

  /// Returns the `connected` event.
  TransportEvent establish(PeerId peer, const SessionKeys& keys);

 private:
  PeerMap<Cipher> ciphers_;
  Buffer plain_;
  Buffer sealed_;
};

/// Binds the handshake to the protocol version and the token.
Buffer prologue_of(Bytes sealed_token);

}  // namespace foothold
