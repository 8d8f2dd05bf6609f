#pragma once

#include <memory>
#include <optional>

#include "foothold/transport.hpp"
#include "server/room/game_feed.hpp"
#include "server/room/pilot.hpp"
#include "server/room/watcher.hpp"
#include "shared/protocol/allowance.hpp"

namespace foothold {

/// What a room's snapshots are written from, and with.
struct Newsroom {
  const RoomRules& rules;
  Epoch epoch = 0;
  std::vector<const Avatar*> cast;
  SwitchLog switches{};
  PropTable props{};
  CommonEntries common{};
  SnapshotWriter writer{};
  GameNewsWriter game_writer{};
};

/// One slot of a room: a character, and the client or the game that drives it.
struct Member {
  /// Its client is now at `to`, or nowhere, and knows nothing. The character stays as it is.
  void connect(const RoomRules& rules, PeerId to);
  /// Takes all of a packet but its inputs. It needs its avatar.
  void listen(const InputPacket& packet, Slot slot, Tick now, const Newsroom& newsroom);
  /// It needs its watcher.
  void write_snapshot(Tick now, Newsroom& newsroom);

  PlayerId player;
  Pilot pilot;
  PeerId peer = PeerId::none;
  std::optional<Avatar> avatar{};
  std::optional<Watcher> watcher{};  ///< From its client's first packet.
  std::optional<Acks> acks{};
  Tick acks_arrived{};
  std::optional<int> round_trip_ticks{};
  Buffer snapshot{};

  // For a room with a game:
  std::unique_ptr<GameFeed> feed{};
  std::optional<Tick> last_withheld{};  ///< The newest snapshot that held only switches.
  Input ai_input{};
  bool resuming = false;
  Allowance messages{std::chrono::milliseconds(5), 400};
};

}  // namespace foothold
