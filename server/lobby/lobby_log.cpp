#include "server/lobby/lobby_log.hpp"

#include <map>

namespace foothold {

void LobbyLog::joined(const Seat& seat) {
  ++totals_.joins;
  notify(ServerNotice::Kind::joined, seat);
}

void LobbyLog::resumed(const Seat& seat) {
  ++totals_.resumes;
  notify(ServerNotice::Kind::resumed, seat);
}

void LobbyLog::refused(Reason reason) const {
  if (options_.on_notice) options_.on_notice({.kind = ServerNotice::Kind::refused, .reason = reason});
}

void LobbyLog::room_failed(const Room& room, const std::string& detail) const {
  if (!options_.on_notice) return;
  options_.on_notice({.kind = ServerNotice::Kind::room_failed,
                      .room = room.name(),
                      .reason = Reason::room_failed,
                      .detail = detail});
}

void LobbyLog::notify(ServerNotice::Kind kind, const Seat& seat, Reason reason) const {
  if (options_.on_notice) options_.on_notice({kind, seat.player, seat.room.name(), reason});
}

ServerStats LobbyLog::stats(const Seats& seats, int tick_rate) const {
  ServerStats stats = totals_;
  const RoomCounts counts = seats.counts();
  stats.player_ticks = counts.player_ticks;
  stats.snapshots = counts.snapshots;
  stats.late_inputs = counts.late_inputs;
  stats.lost_inputs = counts.lost_inputs;

  std::map<const Room*, int> connected;
  for (const auto& [player, seat] : seats.all()) {
    if (seat.peer == PeerId::none) continue;
    ++connected[&seat.room];
    if (const std::optional<int> ticks =
            seat.room.replication().connection_of(seat.slot)->round_trip_ticks()) {
      stats.round_trips.push_back(duration_of(*ticks, tick_rate));
    }
  }
  for (const auto& [name, room] : seats.rooms())
    stats.rooms.push_back({name, connected[&room], room.roster().people() - connected[&room]});
  return stats;
}

}  // namespace foothold
