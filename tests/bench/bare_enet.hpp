// The least that any server on ENet can do: receive inputs and send snapshots, and look at neither.
// It has the settings that make ENet fastest, and reads and flushes once a tick, as Foothold does.
#pragma once

#include <enet/enet.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace foothold::bench {

using EnetHost = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

class BareServer {
 public:
  explicit BareServer(int clients);

  /// Sends half of the clients a snapshot, and the other half next time.
  void tick(std::size_t snapshot_bytes);

  [[nodiscard]] std::uint16_t port() const { return host_->address.port; }
  [[nodiscard]] std::size_t clients() const { return peers_.size(); }

 private:
  EnetHost host_;
  std::vector<ENetPeer*> peers_;
  std::size_t ticks_ = 0;
};

class BareClient {
 public:
  explicit BareClient(std::uint16_t port);

  /// With no bytes, it only receives.
  void frame(std::size_t input_bytes);

 private:
  EnetHost host_;
  ENetPeer* server_;
};

}  // namespace foothold::bench
