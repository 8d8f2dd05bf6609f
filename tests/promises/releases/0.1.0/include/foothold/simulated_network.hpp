// Networks without sockets, and bad networks on demand: for offline play, tests and feeling the lag.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "foothold/transport.hpp"

namespace foothold {

/// One server and its clients in one thread, with instant delivery. Its transports may outlive it.
class MemoryNetwork {
 public:
  MemoryNetwork();

  /// The server's end. Make one at most.
  std::unique_ptr<Transport> server();
  std::unique_ptr<Transport> client();

 private:
  struct Hub;
  class End;
  std::shared_ptr<Hub> hub_;
};

/// How bad a network is.
struct Link {
  Time rtt{};
  Time jitter{};           ///< Each packet is delayed by up to this much more, so packets reorder.
  double loss = 0;         ///< 0 to 1, each way.
  double duplication = 0;  ///< 0 to 1, each way.
  Time stall{};            ///< Every 2 to 10 s nothing arrives for this long, and then all of it does.
};

/// `lan`, `cable`, `wifi`, `mobile` or `awful`.
std::optional<Link> link_named(std::string_view name);

/// Puts a client's transport behind a bad link. The same seed gives the same faults.
class SimulatedLink final : public Transport {
 public:
  SimulatedLink(std::unique_ptr<Transport> inner, const Link& link, std::uint64_t seed = 1);
  ~SimulatedLink() override;

  /// For packets sent from now on.
  void set_link(const Link& link);
  /// Holds back everything, both ways, until `end`.
  void stall_until(Time end);
  /// Moves packets along. Delays are only as exact as the calls to this, `poll` and `flush` are frequent.
  void pump(Time now);

  PeerId dial(Time now) override;
  std::optional<TransportEvent> poll(Time now) override;
  void send(PeerId peer, Channel channel, Bytes message) override;
  void close(PeerId peer, Reason reason) override;
  void flush(Time now) override;
  [[nodiscard]] std::size_t backlog(PeerId peer) const override;
  [[nodiscard]] Traffic traffic() const override;

 private:
  struct Queues;
  std::unique_ptr<Transport> inner_;
  std::unique_ptr<Queues> queues_;
};

}  // namespace foothold
