#pragma once

#include "server/players/roster.hpp"
#include "server/replication/common_entries.hpp"
#include "server/replication/outbox.hpp"
#include "server/replication/prop_table.hpp"
#include "server/replication/room_entry_cache.hpp"
#include "server/replication/switch_log.hpp"

namespace foothold {

/// What all the connections of a room share: what is replicated, and the writers that encode it.
struct ReplicationContext {
  /// How many regular snapshots have been due by `tick`, from some origin.
  [[nodiscard]] std::uint64_t snapshots_by(Tick tick) const {
    return (static_cast<std::uint64_t>(tick.count + rules.tick_rate) + phase) * rules.snapshot_rate /
           rules.tick_rate;
  }
  [[nodiscard]] bool is_snapshot_due(Tick tick) const { return snapshots_by(tick) != snapshots_by(tick - 1); }

  const RoomRules& rules;
  const Roster& roster;
  std::uint64_t phase;  ///< In ticks. It staggers the room's snapshots against those of other rooms.
  Epoch epoch = 0;
  SwitchLog switches{};
  PropTable props{};
  CommonEntries common{};
  SnapshotWriter writer{};
  GameDeltaWriter game_writer{};
  Outbox outbox{};
  const RoomIsland* island = nullptr;  ///< With contact.
  RoomEntryCache room_entries{};
};

}  // namespace foothold
