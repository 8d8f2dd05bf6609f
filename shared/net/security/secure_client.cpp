#include <map>
#include <utility>

#include "shared/net/security/handshake.hpp"
#include "shared/net/security/noise.hpp"
#include "shared/net/security/secure.hpp"
#include "shared/net/security/secure_transport.hpp"

namespace foothold {
namespace {

class SecureClient final : public SecureTransport {
 public:
  SecureClient(std::unique_ptr<Transport> inner, ClientToken token)
      : SecureTransport(std::move(inner)), token_(std::move(token)) {}

  [[nodiscard]] bool is_answered(PeerId peer) const override {
    return pending_.contains(peer) || SecureTransport::is_answered(peer);
  }

 private:
  std::optional<TransportEvent> shake_hands(const TransportEvent& event, Time /*now*/) override {
    if (event.kind == TransportEvent::Kind::connected) {
      begin(event.peer);
      return std::nullopt;
    }
    if (event.kind == TransportEvent::Kind::received) return conclude(event);
    abandon_handshake(event.peer);
    return event;
  }

  void begin(PeerId peer) {
    NoiseHandshake& noise =
        pending_.try_emplace(peer, prologue_of(token_.sealed), token_.secret, random_key()).first->second;
    inner().send(peer, Channel::reliable, encode(Handshake{kProtocolVersion, noise.open(), token_.sealed}));
  }

  std::optional<TransportEvent> conclude(const TransportEvent& event) {
    const auto found = pending_.find(event.peer);
    if (found == pending_.end() || event.channel != Channel::reliable) return std::nullopt;
    const std::optional<Handshake> answer = decode_handshake(event.data);
    const std::optional<SessionKeys> keys = answer ? found->second.conclude(answer->noise) : std::nullopt;
    if (keys) return establish(event.peer, *keys);

    const Reason reason =
        answer && answer->version != kProtocolVersion ? Reason::wrong_version : Reason::malformed;
    close(event.peer, reason);
    return TransportEvent{.kind = TransportEvent::Kind::disconnected, .peer = event.peer, .reason = reason};
  }

  void abandon_handshake(PeerId peer) override { pending_.erase(peer); }

  ClientToken token_;
  std::map<PeerId, NoiseHandshake> pending_;
};

}  // namespace

std::unique_ptr<Transport> secure_client(std::unique_ptr<Transport> inner, ClientToken token) {
  return std::make_unique<SecureClient>(std::move(inner), std::move(token));
}

}  // namespace foothold
