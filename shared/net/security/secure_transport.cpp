#include "shared/net/security/secure_transport.hpp"

#include "shared/net/wire/version.hpp"

namespace foothold {

std::optional<TransportEvent> SecureTransport::poll(Time now) {
  while (std::optional<TransportEvent> event = inner().poll(now)) {
    Cipher* cipher = ciphers_.find(event->peer);
    if (cipher == nullptr) {
      if ((event = shake_hands(*event, now))) return event;
      continue;
    }
    if (event->kind != TransportEvent::Kind::received) {
      ciphers_.erase(event->peer);
      return event;
    }
    const Cipher::Outcome outcome = cipher->open(event->channel, event->data, plain_);
    if (outcome == Cipher::Outcome::repeated) continue;
    event->data = outcome == Cipher::Outcome::genuine ? Bytes(plain_) : Bytes{};
    return event;
  }
  return std::nullopt;
}

void SecureTransport::send(PeerId peer, Channel channel, Bytes message) {
  Cipher* cipher = ciphers_.find(peer);
  if (cipher == nullptr) return;
  cipher->seal(channel, message, sealed_);
  inner().send(peer, channel, sealed_);
}

void SecureTransport::close(PeerId peer, Reason reason) {
  abandon_handshake(peer);
  ciphers_.erase(peer);
  inner().close(peer, reason);
}

TransportEvent SecureTransport::establish(PeerId peer, const SessionKeys& keys) {
  abandon_handshake(peer);
  ciphers_.add(peer, Cipher(keys));
  return {TransportEvent::Kind::connected, peer};
}

Buffer prologue_of(Bytes sealed_token) {
  const std::string label = "foothold " + std::to_string(kProtocolVersion) + " ";
  Buffer prologue(label.begin(), label.end());
  prologue.insert(prologue.end(), sealed_token.begin(), sealed_token.end());
  return prologue;
}

}  // namespace foothold
