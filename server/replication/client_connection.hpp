#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "foothold/transport.hpp"
#include "server/replication/character_replicator.hpp"
#include "server/replication/game_replicator.hpp"
#include "server/replication/room_replicator.hpp"

namespace foothold {

/// A client's connection to a room: its acknowledgements, its view, and any number of players that it drives.
///
/// Each input packet speaks for one of those players, and each snapshot reports on one, in turn. All else in
/// a snapshot serves them all. The view is centred on the first, or with none on the origin.
class ClientConnection {
 public:
  /// The client knows nothing yet.
  ClientConnection(ReplicationContext& context, PeerId peer, std::vector<Slot> slots)
      : context_(context),
        peer_(peer),
        slots_(std::move(slots)),
        first_(slots_.empty() ? nullptr : context.roster[slots_[0]]) {}

  [[nodiscard]] PeerId peer() const { return peer_; }
  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] bool is_heard() const { return sequence_.has_value(); }
  /// From a snapshot to its acknowledgement.
  [[nodiscard]] std::optional<int> round_trip_ticks() const { return round_trip_ticks_; }

  /// Whether a newer packet has come already, which holds all that this one does.
  [[nodiscard]] bool is_stale(const InputPacket& packet) const {
    return sequence_ && ahead_of(packet.sequence, *sequence_) <= 0;
  }
  /// Each of its players must have an avatar. `now` is the next tick to run, and `arrival` the last that was
  /// due when the packet was read: a later one when the server has fallen behind.
  void receive(const InputPacket& packet, Tick now, Tick arrival, RoomCounts& counts);
  /// After the tick `now`. Unless a regular one `is_due`, it writes one only for a correction. True if it
  /// did.
  bool write_snapshot(Tick now, bool is_due);
  void send_snapshot(Transport& transport);
  /// The client knows nothing again, as in a new level.
  void restart();

 private:
  [[nodiscard]] Player* player_at(std::size_t index) const {
    return index == 0 ? first_ : context_.roster[slots_[index]];
  }
  [[nodiscard]] std::uint8_t turn_at(Tick tick) const;
  /// The player that the snapshot of `tick` reports on. Null when it has none.
  [[nodiscard]] Player* reported_at(Tick tick) const;
  [[nodiscard]] SnapshotHeader timing_header(Tick now) const;
  [[nodiscard]] std::size_t game_delta_budget(const SnapshotHeader& header) const;
  void take_acknowledgements();
  void add_game_delta(SnapshotHeader& header, Position viewpoint);
  void begin_replicating();
  void write_room_snapshot(Tick now);

  ReplicationContext& context_;
  PeerId peer_;
  std::vector<Slot> slots_;
  Player* first_;  // Mostly the only one. To look it up for every packet would wait for memory twice.
  std::optional<std::uint16_t> sequence_;  // Of the newest packet, which came at `arrival_`.
  Tick arrival_;
  std::optional<Acks> acks_;
  Tick acks_arrived_;
  std::optional<int> round_trip_ticks_;
  Buffer snapshot_;
  std::optional<CharacterReplicator> characters_;  // The first packet makes this, or with contact `room_`.
  std::unique_ptr<RoomReplicator> room_;
  std::unique_ptr<GameReplicator> game_;  // Null without a game.
};

}  // namespace foothold
