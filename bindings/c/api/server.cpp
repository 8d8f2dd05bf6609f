#include "foothold/server.hpp"

#include "bindings/c/hooked_game.hpp"

using namespace foothold;
using namespace foothold::c;

template <>
struct foothold::c::Behind<foothold_server> {
  using Object = Server;
  static constexpr std::string_view kName = "server";
};

namespace {

static_assert(FOOTHOLD_NOTICE_ROOM_FAILED == static_cast<int>(ServerNotice::Kind::room_failed));

template <class Option, class Given>
void choose(Option& option, Given given) {
  if (given != 0) option = Option{given == FOOTHOLD_ZERO ? 0 : given};
}

void notify(const foothold_server_options& options, const ServerNotice& notice) {
  const foothold_notice given{.size = sizeof given,
                              .kind = static_cast<std::int32_t>(notice.kind),
                              .player = to_c(notice.player),
                              .skipped = notice.skipped.count(),
                              .reason = to_c(notice.reason),
                              .reserved = 0,
                              .room = notice.room.c_str(),
                              .detail = notice.detail.c_str()};
  Loans none;
  deferring_errors([&] { call("on_notice", options.on_notice, options.notice_user, &given); });
}

/// The server checks their ranges.
ServerOptions options_of(const foothold_server_options& given) {
  ServerOptions options{.first_tick = {given.first_tick}, .abilities = abilities_of(given.abilities)};
  choose(options.room_size, given.room_size);
  choose(options.max_players, given.max_players);
  choose(options.threads, given.threads);
  choose(options.snapshot_rate, given.snapshot_rate);
  choose(options.snapshot_bytes, given.snapshot_bytes);
  choose(options.ai_characters, given.ai_characters);
  choose(options.grace, given.grace);
  choose(options.timeout, given.timeout);
  choose(options.resume_time, given.resume_time);
  choose(options.max_rewind, given.max_rewind);
  if (const Point view = point_of(given.view, "options.view"); view != Point{}) options.view = view;
  if (given.on_notice != nullptr)
    options.on_notice = [given](const ServerNotice& notice) { notify(given, notice); };
  if (given.hooks != nullptr) {
    options.make_game = [hooks = read(given.hooks, "hooks")](GameRoom& room) {
      return std::make_unique<HookedGame>(hooks, room);
    };
  }
  return options;
}

}  // namespace

foothold_result foothold_server_create(const foothold_world* world, foothold_transport* transport,
                                       const foothold_server_options* options, foothold_server** server) {
  return create_from(transport, server, [&](std::unique_ptr<Transport> taken) {
    return std::make_shared<Server>(*Use(world), std::move(taken),
                                    options_of(read_optional(options, "options")));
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
                                 .bytes_received = found.traffic.bytes_received};
    for (const RoomInfo& room : found.rooms) totals.waiting += room.waiting;
    for (const auto& [reason, count] : found.refusals) totals.refusals += count;
    Answer(stats, "stats").give(totals);
  });
}
