#pragma once

#include <memory>
#include <vector>

#include "server/replication/client_connection.hpp"
#include "server/replication/roster_replicator.hpp"

namespace foothold {

/// All that a room sends: its connections, their snapshots, the roster, and the game's messages.
class Replication {
 public:
  Replication(const RoomRules& rules, const Roster& roster, std::uint64_t phase)
      : context_{rules,
                 roster,
                 {rules.tick_rate, rules.snapshot_rate, static_cast<int>(phase % rules.tick_rate)}} {}

  [[nodiscard]] Epoch epoch() const { return context_.epoch; }
  [[nodiscard]] const SnapshotSchedule& schedule() const { return context_.schedule; }
  [[nodiscard]] SwitchLog& switches() { return context_.switches; }
  [[nodiscard]] PropTable& props() { return context_.props; }
  [[nodiscard]] const std::vector<std::unique_ptr<ClientConnection>>& connections() const {
    return connections_;
  }
  /// Null while the party has none here.
  [[nodiscard]] ClientConnection* connection_of(const Party& party) const;

  /// A new connection to the party's peer, in place of any that it had. Its characters stay as they are.
  /// `now` is the next tick to run, here and below.
  ClientConnection& connect(Party& party, Tick now);
  /// Whatever it has yet to be sent is dropped.
  void disconnect(const Party& party, Tick now);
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
  /// Queues a game's message. False if the person is away, or has been sent too many.
  bool post(Member& member, Bytes message, Tick now);
  /// Once to each connection. False if one has been sent too many.
  bool broadcast(Bytes message, Tick now);
  /// Hands over the snapshots and messages. Returns the peers that have left too much unread.
  std::vector<PeerId> send(Transport& transport);
  /// The players are being told of the present level, so its messages may follow. False if they have been
  /// already.
  bool announce_level() { return context_.outbox.announce(epoch()); }

 private:
  bool post_within_limit(Member& member, Buffer message, Tick now);

  ReplicationContext context_;
  std::vector<std::unique_ptr<ClientConnection>> connections_;
  RosterReplicator roster_;
};

}  // namespace foothold
