#include "server/lobby/lobby_log.hpp"

namespace foothold {

void LobbyLog::joined(const Room& room, const Attendee& who) {
  if (!who.is_spectator) ++totals_.joins;
  notify(who.is_spectator ? ServerNotice::Kind::spectating : ServerNotice::Kind::joined, room, who);
}

void LobbyLog::resumed(const Room& room, const Attendee& who) {
  ++totals_.resumes;
  notify(ServerNotice::Kind::resumed, room, who);
}

void LobbyLog::dropped(const Room& room, const Attendee& who) {
  ++totals_.drops;
  notify(ServerNotice::Kind::dropped, room, who, Reason::timed_out);
}

void LobbyLog::changed_role(const Room& room, const Attendee& who) {
  ++totals_.role_changes;
  notify(who.is_spectator ? ServerNotice::Kind::spectating : ServerNotice::Kind::seated, room, who,
         Reason::role_changed);
}

void LobbyLog::moved(const Room& to, const Attendee& who) {
  ++totals_.moves;
  notify(ServerNotice::Kind::moved, to, who, Reason::moved, who.previous_room);
}

void LobbyLog::left(const Room& room, const Attendee& who, Reason reason) const {
  notify(ServerNotice::Kind::left, room, who, reason);
}

void LobbyLog::refused(const Refusal& refusal) {
  count_refusal(refusal.reason);
  if (options_.on_notice)
    options_.on_notice(
        {.kind = ServerNotice::Kind::refused, .reason = refusal.reason, .detail = refusal.detail});
}

void LobbyLog::room_failed(const Room& room, const std::string& detail) const {
  notify(ServerNotice::Kind::room_failed, room, {}, Reason::room_failed, detail);
}

void LobbyLog::notify(ServerNotice::Kind kind, const Room& room, const Attendee& who, Reason reason,
                      const std::string& detail) const {
  if (options_.on_notice) options_.on_notice({kind, who.id, room.name(), reason, {}, detail, who.name});
}

ServerStats LobbyLog::stats(const RoomDirectory& rooms, int tick_rate) const {
  ServerStats stats = totals_;
  const RoomCounts counts = rooms.counts();
  stats.player_ticks = counts.player_ticks;
  stats.snapshots = counts.snapshots;
  stats.late_inputs = counts.late_inputs;
  stats.lost_inputs = counts.lost_inputs;

  for (const auto& [name, room] : rooms.all()) {
    RoomInfo& info = stats.rooms.emplace_back(RoomInfo{name});
    for (const auto& [id, member] : room.members()) {
      const Attendee& who = member->attendee;
      if (who.is_connected) ++(who.is_spectator ? info.spectators : info.players);
      if (who.is_connected && who.party != id) ++stats.guests;
    }
    info.waiting = room.roster().people() - info.players;
    stats.players += info.players;
    stats.spectators += info.spectators;
    for (const std::unique_ptr<ClientConnection>& connection : room.replication().connections()) {
      if (const std::optional<int> ticks = connection->round_trip_ticks())
        stats.round_trips.push_back(duration_of(*ticks, tick_rate));
    }
  }
  return stats;
}

}  // namespace foothold
