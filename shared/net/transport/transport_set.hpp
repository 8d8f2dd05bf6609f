#pragma once

#include <memory>
#include <vector>

#include "shared/net/transport/peer_map.hpp"

namespace foothold {

/// Several of a server's transports as one. Their peers get new ids, since their own may be the same.
class TransportSet final : public Transport {
 public:
  static constexpr std::size_t kMaxTransports = 8;

  /// Each but the first, which has limits of its own, may have `max_peers` at a time.
  TransportSet(std::vector<std::unique_ptr<Transport>> transports, std::size_t max_peers);

  /// Which of the transports a peer came by.
  static std::size_t index_of(PeerId peer) { return static_cast<std::uint64_t>(peer) % kMaxTransports; }
  [[nodiscard]] Traffic traffic_of(std::size_t index) const { return lanes_[index].transport->traffic(); }

  PeerId dial(Time /*now*/) override { return PeerId::none; }
  std::optional<TransportEvent> poll(Time now) override;
  void send(PeerId peer, Channel channel, Bytes message) override;
  void close(PeerId peer, Reason reason) override;
  void flush(Time now) override;
  [[nodiscard]] std::size_t backlog(PeerId peer) const override;
  [[nodiscard]] Traffic traffic() const override;

 private:
  struct Lane {
    std::unique_ptr<Transport> transport;
    PeerMap<PeerId> outer_ids{};
  };

  /// False for an event about a peer that has gone.
  bool translate(TransportEvent& event);

  std::vector<Lane> lanes_;
  std::size_t max_peers_;
  PeerMap<PeerId> inner_ids_;
  std::size_t polling_ = 0;
  std::uint64_t peers_seen_ = 0;
};

}  // namespace foothold
