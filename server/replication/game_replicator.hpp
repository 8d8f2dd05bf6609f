#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "server/players/rules.hpp"
#include "server/replication/prop_table.hpp"
#include "server/replication/switch_replicator.hpp"
#include "server/replication/view.hpp"
#include "shared/net/protocol/input_packet.hpp"
#include "shared/support/tick_ring.hpp"

namespace foothold {

/// What one client knows of its room's switches and props. Each is repeated until it is acknowledged.
class GameReplicator {
 public:
  /// Unless it `uses_view`, the client is told of every prop.
  GameReplicator(const RoomRules& rules, SwitchLog& switches, const PropTable& props, bool uses_view);

  void acknowledge(const Acks& acks);

  /// Begins this tick's delta with the switches, or with the batch that holds them.
  void write_switches(Tick now, const GameState* own, const Viewpoints& view, std::size_t max_bytes,
                      GameDeltaWriter& writer);
  /// Ends it with the most urgent props that fit.
  void write_props(Tick now, const Viewpoints& view, std::size_t max_bytes, GameDeltaWriter& writer);
  void send_switches(Transport& transport, PeerId peer) { switches_.send(transport, peer); }

 private:
  enum class Phase : std::uint8_t { unseen, entering, shown, leaving };

  struct ClientCopy {
    PropId id = PropId::none;
    Phase phase = Phase::unseen;
    Tick since{};  // Snapshots before this one were about an earlier phase.
    Tick known{};  // Shown: the newest snapshot with it that the client has acknowledged.
    Tick last_sent{};
  };

  struct Sent {
    std::bitset<kMaxProps> props;
    SwitchReplicator::Sent switches;
  };

  struct Candidate {
    double priority;
    std::uint16_t slot;
  };

  void take_acknowledgement(Tick tick, const Sent& sent);
  bool review(ClientCopy& copy, const PropTable::Row& row, const Viewpoints& view, Tick now) const;
  [[nodiscard]] PropEntry entry_for(std::uint16_t slot, Tick now) const;

  const RoomRules& rules_;
  SwitchReplicator switches_;
  const PropTable& props_;
  bool uses_view_;
  std::optional<Tick> acknowledged_;
  std::vector<ClientCopy> copies_;
  std::vector<Candidate> candidates_;
  TickRing<Sent> sent_;
};

}  // namespace foothold
