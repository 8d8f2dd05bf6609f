#pragma once

#include <memory>
#include <vector>

#include "server/replication/client_connection.hpp"

namespace foothold {

/// All that a room sends: its connections, their snapshots, and the game's messages.
class Replication {
 public:
  Replication(const RoomRules& rules, const Roster& roster, std::uint64_t phase)
      : context_{rules, roster, phase}, owners_(rules.slots) {}

  [[nodiscard]] Epoch epoch() const { return context_.epoch; }
  [[nodiscard]] SwitchLog& switches() { return context_.switches; }
  [[nodiscard]] PropTable& props() { return context_.props; }
  /// Null while the slot's player has none.
  [[nodiscard]] const ClientConnection* connection_of(Slot slot) const { return owners_[slot]; }

  /// A new connection for these players. Any that one of them had is closed. Their characters stay as they
  /// are. `now` is the next tick to run, here and below.
  ClientConnection& connect(PeerId peer, std::vector<Slot> slots, Tick now);
  /// Does nothing for null.
  void close(const ClientConnection* connection, Tick now);
  /// Forgets the switches and the props. Each connection starts again.
  void begin_level(Tick now);
  /// What is replicated in a level with contact; null in any other.
  void set_island(const RoomIsland* island) { context_.island = island; }

  /// Starts loading what `write_snapshots` will read.
  void prefetch() const {
    for (const std::unique_ptr<ClientConnection>& connection : connections_) foothold::prefetch(*connection);
  }
  /// After the tick `now`. Returns how many it wrote.
  int write_snapshots(Tick now);
  /// Queues a game's message. False if the player is away, or has been sent too many.
  bool post(Slot slot, Bytes message, Tick now);
  /// Hands over the snapshots and messages. Returns the players whose clients have left too much unread.
  std::vector<PlayerId> send(Transport& transport);
  /// The players are being told of the present level, so its messages may follow. False if they have been
  /// already.
  bool announce_level() { return context_.outbox.announce(epoch()); }

 private:
  void reset_inputs(const ClientConnection& connection, Tick now);

  ReplicationContext context_;
  std::vector<std::unique_ptr<ClientConnection>> connections_;
  std::vector<ClientConnection*> owners_;  // By slot.
};

}  // namespace foothold
