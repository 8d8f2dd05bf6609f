#pragma once

#include "server/players/roster.hpp"
#include "server/replication/common_entries.hpp"
#include "server/replication/outbox.hpp"
#include "server/replication/prop_table.hpp"
#include "server/replication/room_entry_cache.hpp"
#include "server/replication/switch_log.hpp"
#include "shared/net/protocol/snapshot_schedule.hpp"

namespace foothold {

/// What all the connections of a room share: what is replicated, and the writers that encode it.
struct ReplicationContext {
  const RoomRules& rules;
  const Roster& roster;
  SnapshotSchedule schedule;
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
