#include "bindings/c/server_options.hpp"

#include "bindings/c/hooked_game.hpp"

namespace foothold::c {
namespace {

static_assert(FOOTHOLD_NOTICE_MOVED == static_cast<int>(ServerNotice::Kind::moved));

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
                              .detail = notice.detail.c_str(),
                              .name = notice.name.c_str()};
  Loans none;
  deferring_errors([&] { call("on_notice", options.on_notice, options.notice_user, &given); });
}

FurtherTransport further_of(const foothold_further_transport& given) {
  if (given.open == nullptr) refuse("options.transports", "one has no `open`");
  const auto open = [given] {
    foothold_transport* opened = nullptr;
    Loans none;
    call("open", given.open, given.user, &opened);
    return take(opened);
  };
  return {optional_text(given.name), open, given.is_secure != 0};
}

}  // namespace

void override_options(ServerOptions& options, const foothold_server_options& given) {
  if (given.first_tick != 0) options.first_tick = {given.first_tick};
  if (given.abilities != nullptr) options.abilities = abilities_of(given.abilities);
  if (given.recorder != nullptr) options.recorder = *Use(given.recorder);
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
  choose(options.room_spectators, given.room_spectators);
  choose(options.max_spectators, given.max_spectators);
  choose(options.local_players, given.local_players);
  // Each is as large as the caller's header has it.
  const auto* next = reinterpret_cast<const char*>(given.transports);
  for (int i = 0; i < ranged(given.transport_count, 0, 7, "options.transport_count"); ++i) {
    const auto further =
        read(reinterpret_cast<const foothold_further_transport*>(next), "options.transports");
    options.transports.push_back(further_of(further));
    next += further.size;
  }
  if (const Point view = point_of(given.view, "options.view"); view != Point{}) options.view = view;
  if (given.on_notice != nullptr) {
    options.on_notice = [given, log = options.on_notice](const ServerNotice& notice) {
      if (log) log(notice);
      notify(given, notice);
    };
  }
  if (given.hooks != nullptr) {
    options.make_game = [hooks = read(given.hooks, "hooks")](GameRoom& room) {
      return std::make_unique<HookedGame>(hooks, room);
    };
  }
}

}  // namespace foothold::c
