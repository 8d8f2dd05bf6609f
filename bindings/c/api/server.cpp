#include "foothold/server.hpp"

#include "bindings/c/objects.hpp"
#include "bindings/c/server_options.hpp"

using namespace foothold;
using namespace foothold::c;

template <>
struct foothold::c::Behind<foothold_server> {
  using Object = Server;
  static constexpr std::string_view kName = "server";
};

foothold_result foothold_server_create(const foothold_world* world, foothold_transport* transport,
                                       const foothold_server_options* options, foothold_server** server) {
  return create_from(transport, server, [&](std::unique_ptr<Transport> taken) {
    ServerOptions chosen;
    override_options(chosen, read_optional(options, "options"));
    return std::make_shared<Server>(*Use(world), std::move(taken), std::move(chosen));
  });
}

foothold_result foothold_server_destroy(foothold_server* server) { return destroy(server); }

foothold_result foothold_server_update(foothold_server* server, foothold_time now, foothold_time* next) {
  return with(server, [&](Server& self) {
    const Time due = self.update(moment_of(now));
    if (next != nullptr) *next = due.count();
  });
}

foothold_result foothold_server_drain(foothold_server* server) {
  return with(server, [](Server& self) { self.drain(); });
}

foothold_result foothold_server_get_stats(foothold_server* server, foothold_server_stats* stats) {
  return with(server, [&](Server& self) {
    const ServerStats found = self.stats();
    foothold_server_stats totals{.size = 0,
                                 .players = found.players,
                                 .waiting = 0,
                                 .rooms = static_cast<std::int32_t>(found.rooms.size()),
                                 .ticks = found.ticks,
                                 .player_ticks = found.player_ticks,
                                 .skipped_ticks = found.skipped_ticks,
                                 .joins = found.joins,
                                 .resumes = found.resumes,
                                 .refusals = 0,
                                 .snapshots = found.snapshots,
                                 .late_inputs = found.late_inputs,
                                 .lost_inputs = found.lost_inputs,
                                 .malformed_messages = found.malformed_messages,
                                 .bytes_sent = found.traffic.bytes_sent,
                                 .bytes_received = found.traffic.bytes_received,
                                 .spectators = found.spectators,
                                 .guests = found.guests,
                                 .drops = found.drops,
                                 .moves = found.moves,
                                 .role_changes = found.role_changes};
    for (const RoomInfo& room : found.rooms) totals.waiting += room.waiting;
    for (const auto& [reason, count] : found.refusals) totals.refusals += count;
    Answer(stats, "stats").give(totals);
  });
}
