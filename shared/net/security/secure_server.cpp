#include <deque>
#include <map>
#include <utility>

#include "shared/net/security/handshake.hpp"
#include "shared/net/security/noise.hpp"
#include "shared/net/security/secure.hpp"
#include "shared/net/security/secure_transport.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr Time kHandshakeTime = 5s;
// A key exchange takes about 0.1 ms. A crowd waits its turn, so that it cannot hold up a tick.
constexpr Time kTimePerExchange = 1ms;
constexpr int kMaxExchangesAtOnce = 16;
// More than a UDP port has peers. A game's own transport may have no limit.
constexpr std::size_t kMaxPendingHandshakes = 4'096;

class SecureServer final : public SecureTransport {
 public:
  SecureServer(std::unique_ptr<Transport> inner, Gate gate)
      : SecureTransport(std::move(inner)), gate_(std::move(gate)) {}

  std::optional<TransportEvent> poll(Time now) override {
    if (std::optional<TransportEvent> event = SecureTransport::poll(now)) return event;
    while (!arrivals_.empty()) {
      const auto [peer, arrived] = arrivals_.front();
      if (pending_.contains(peer) && now - arrived < kHandshakeTime) break;
      arrivals_.pop_front();
      if (pending_.contains(peer)) return turn_away(peer, Reason::stalled);
    }
    return serve_next(now);
  }

 private:
  std::optional<TransportEvent> shake_hands(const TransportEvent& event, Time now) override {
    if (event.kind == TransportEvent::Kind::turned_away) return event;
    if (event.kind == TransportEvent::Kind::connected) {
      if (pending_.size() >= kMaxPendingHandshakes)
        return turn_away(event.peer, Reason::too_many_connections);
      pending_.emplace(event.peer, std::nullopt);
      arrivals_.emplace_back(event.peer, now);
      return std::nullopt;
    }
    const auto found = pending_.find(event.peer);
    if (found == pending_.end()) return std::nullopt;
    if (event.kind == TransportEvent::Kind::disconnected) {
      pending_.erase(found);
      return std::nullopt;
    }

    if (found->second || event.channel != Channel::reliable) return turn_away(event.peer, Reason::malformed);
    found->second = decode_handshake(event.data);
    if (!found->second) return turn_away(event.peer, Reason::malformed);
    if (found->second->version != kProtocolVersion) return turn_away(event.peer, Reason::wrong_version);
    ready_.push_back(event.peer);
    return std::nullopt;
  }

  std::optional<TransportEvent> serve_next(Time now) {
    while (!ready_.empty() && !pending_.contains(ready_.front())) ready_.pop_front();
    busy_until_ = std::max(busy_until_, now);
    if (ready_.empty() || busy_until_ - now >= kTimePerExchange * kMaxExchangesAtOnce) return std::nullopt;
    busy_until_ += kTimePerExchange;
    return answer(ready_.front(), *pending_.at(ready_.front()));
  }

  TransportEvent answer(PeerId peer, const Handshake& opening) {
    if (opening.token.empty() && !gate_.keys.empty()) return turn_away(peer, Reason::token_required);
    std::optional<OpenedToken> token;
    if (!opening.token.empty()) {
      token = open_token(opening.token, gate_.keys);
      const bool for_here =
          token && (token->claims.server.empty() || token->claims.server == gate_.server_name);
      if (!for_here) return turn_away(peer, Reason::token_invalid);
    }

    NoiseHandshake noise(prologue_of(opening.token), token ? token->secret : Key{}, random_key());
    std::optional<NoiseHandshake::Answer> answer = noise.answer(opening.noise);
    if (!answer) return turn_away(peer, token ? Reason::token_invalid : Reason::malformed);
    inner().send(peer, Channel::reliable, encode(Handshake{kProtocolVersion, std::move(answer->message)}));

    TransportEvent event = establish(peer, answer->keys);
    if (token) {
      const TokenClaims& claims = token->claims;
      const Time valid_for = std::chrono::duration_cast<Time>(claims.expires - gate_.wall_clock());
      identity_ = {claims.player, claims.room, token->id,         valid_for,
                   claims.name,   claims.data, claims.watch_only, claims.local_players};
      event.identity = &identity_;
    }
    return event;
  }

  TransportEvent turn_away(PeerId peer, Reason reason) {
    close(peer, reason);
    return {.kind = TransportEvent::Kind::turned_away, .reason = reason};
  }

  void abandon_handshake(PeerId peer) override { pending_.erase(peer); }

  Gate gate_;
  std::map<PeerId, std::optional<Handshake>> pending_;
  std::deque<std::pair<PeerId, Time>> arrivals_;
  std::deque<PeerId> ready_;
  Time busy_until_ = Time::min();
  Identity identity_;
};

}  // namespace

std::unique_ptr<Transport> secure_server(std::unique_ptr<Transport> inner, Gate gate) {
  return std::make_unique<SecureServer>(std::move(inner), std::move(gate));
}

}  // namespace foothold
