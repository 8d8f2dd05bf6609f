#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "foothold/transport.hpp"
#include "server/replication/character_replicator.hpp"
#include "server/replication/game_replicator.hpp"
#include "server/replication/own_seats.hpp"
#include "server/replication/room_replicator.hpp"

namespace foothold {

/// A party's connection to a room: its acknowledgements, its view, and any number of characters that it
/// drives.
///
/// Each input packet speaks for one of those, and each snapshot reports on one. All else in a snapshot serves
/// them all.
class ClientConnection {
 public:
  /// The client knows nothing yet.
  ClientConnection(ReplicationContext& context, Party& party, Tick now);

  [[nodiscard]] Party& party() const { return party_; }
  [[nodiscard]] PeerId peer() const { return peer_; }
  [[nodiscard]] Epoch epoch() const { return static_cast<Epoch>(context_.epoch + epoch_offset_); }
  [[nodiscard]] bool is_heard() const { return sequence_.has_value(); }
  /// From a snapshot to its acknowledgement.
  [[nodiscard]] std::optional<int> round_trip_ticks() const { return round_trip_ticks_; }

  /// The party's seats have changed. `now` is the next tick to run, here and below.
  void reseat(Tick now);
  /// Each of its players must have an avatar. `arrival` is the last tick that was due when the packet was
  /// read: later than `now` when the server has fallen behind.
  void receive(const InputPacket& packet, Tick now, Tick arrival, RoomCounts& counts);
  /// After the tick `now`. Unless a regular one `is_due`, it writes one only for a correction. True if it
  /// did.
  bool write_snapshot(Tick now, bool is_due);
  void send_snapshot(Transport& transport);
  /// The client knows nothing again, as in a new level.
  void restart(Tick now);

 private:
  [[nodiscard]] Viewpoints viewpoints() const;
  [[nodiscard]] SnapshotHeader timing_header(Tick now, const OwnSeats::Seat* reported) const;
  [[nodiscard]] std::size_t game_delta_budget(const SnapshotHeader& header) const;
  void take_shared_part(const InputPacket& packet, Tick now, Tick arrival);
  void take_acknowledgements();
  void add_game_delta(SnapshotHeader& header, const GameState* own, const Viewpoints& view);
  void begin_replicating();
  void write_room_snapshot(Tick now);

  ReplicationContext& context_;
  Party& party_;
  // These three are the party's. To look there for every packet would wait for memory once more.
  PeerId peer_;
  Epoch epoch_offset_;
  std::uint8_t seating_version_ = 0;
  std::optional<std::uint16_t> sequence_;  // Of the newest packet, which came at `arrival_`.
  OwnSeats seats_;
  Tick arrival_;
  std::optional<Acks> acks_;
  Tick acks_arrived_;
  std::optional<int> round_trip_ticks_;
  Buffer snapshot_;
  std::optional<CharacterReplicator> characters_;  // The first packet makes this, or with contact `room_`.
  std::unique_ptr<RoomReplicator> room_;
  std::unique_ptr<GameReplicator> game_;  // Null without a game.
  Focus focus_;
};

}  // namespace foothold
