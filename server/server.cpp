#include "foothold/server.hpp"

#include <algorithm>
#include <utility>

#include "foothold/error.hpp"
#include "foothold/replay.hpp"
#include "server/game/referee.hpp"
#include "server/internals.hpp"
#include "shared/math/decimal.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

// Running every missed tick after a long pause would itself be an overload.
constexpr Time kMaxCatchUp = 250ms;

double seconds(Time time) { return std::chrono::duration<double>(time).count(); }

decltype(RoomRules::make_hooks) hooks_for(const ServerOptions& options, int tick_rate) {
  if (!options.make_game) return {};
  return [&options, rewind = to_ticks(seconds(options.max_rewind), tick_rate)](Room& room) {
    return std::make_unique<Referee>(room, options.make_game, rewind);
  };
}

RoomRules make_rules(World world, const ServerOptions& options) {
  const Abilities& abilities = options.abilities;
  const bool has_game = options.make_game || abilities.before_move || abilities.after_move;
  check_range("room_size", options.room_size, 1, kMaxRoomSize);
  check_range("max_players", options.max_players, 1, 1'000'000);
  check_range("threads", options.threads, 1, 64);
  check_range("snapshot_rate", options.snapshot_rate, 1, 240);
  check_range("snapshot_bytes", options.snapshot_bytes, has_game ? 800 : 400, kMaxMessageBytes);
  check_range("grace", seconds(options.grace), 0, 0.25);
  check_range("timeout", seconds(options.timeout), 1, 25);
  check_range("resume_time", seconds(options.resume_time), 0, 3'600);
  check_range("first_tick", static_cast<double>(options.first_tick.count), 0, 0x1p40);
  check_range("ai_characters", options.ai_characters, 0, kMaxRoomSize - 1);
  check_range("max_rewind", seconds(options.max_rewind), 0, 1);
  check_game_version(abilities.version);
  check_playable(world);

  std::optional<Position> half_view;
  if (options.view) {
    check_range("view width", options.view->x, 0, 4 * kMaxCoordinate);
    check_range("view height", options.view->y, 0, 4 * kMaxCoordinate);
    half_view = {to_length(options.view->x / 2), to_length(options.view->y / 2)};
  }
  const int tick_rate = world.settings().tick_rate;
  return {std::move(world),
          options.room_size,
          std::min(options.room_size + (options.make_game ? options.ai_characters : 0), kMaxRoomSize),
          tick_rate,
          std::min(options.snapshot_rate, tick_rate),
          to_ticks(seconds(options.grace), tick_rate),
          static_cast<std::size_t>(options.snapshot_bytes),
          half_view,
          has_game,
          abilities,
          hooks_for(options, tick_rate),
          options.recorder.get()};
}

std::unique_ptr<Transport> required(std::unique_ptr<Transport> transport) {
  if (!transport) throw InputError("transport", "a server needs one");
  return transport;
}

}  // namespace

ServerInternals::ServerInternals(World world, std::unique_ptr<Transport> network, ServerOptions chosen)
    : options(std::move(chosen)),
      rules(make_rules(std::move(world), options)),
      transport(required(std::move(network))),
      next_tick(options.first_tick),
      lobby(rules, options, *transport, next_tick),
      crew(options.threads) {}

const Avatar* ServerInternals::avatar(PlayerId player) {
  const Seat* seat = lobby.seats().find(player);
  return seat == nullptr ? nullptr : seat->room.cast()[seat->slot];
}

void ServerInternals::skip_lost_time(Time now) {
  const Time lost = now - due() - kMaxCatchUp;
  if (lost <= Time{}) return;
  *origin += lost;
  skipped += lost;
  skipped_ticks += static_cast<std::uint64_t>(in_ticks(lost, rules.tick_rate)) + 1;
  if (options.on_notice) options.on_notice({.kind = ServerNotice::Kind::fell_behind, .skipped = lost});
}

void ServerInternals::run_tick() {
  crew.run([this](int member) {
    for (auto& [name, room] : lobby.seats().rooms()) {
      // Rooms take turns to send by their numbers' parity, so each thread gets them in pairs.
      if (static_cast<int>(room.number() / 2 % crew.size()) != member) continue;
      room.tick();
      if (member == 0)
        room.send(*transport);  // The transport's own thread, while the room is still in the cache.
    }
  });
  if (crew.size() > 1) {
    for (auto& [name, room] : lobby.seats().rooms()) room.send(*transport);
  }
  ++next_tick;
  lobby.serve_rooms();
}

Server::Server(World world, std::unique_ptr<Transport> transport, ServerOptions options)
    : internals_(
          std::make_unique<ServerInternals>(std::move(world), std::move(transport), std::move(options))) {}

Server::~Server() = default;
Server::Server(Server&&) noexcept = default;
Server& Server::operator=(Server&&) noexcept = default;

Time Server::update(Time now) {
  ServerInternals& server = *internals_;
  if (!server.origin) server.origin = now;
  server.skip_lost_time(now);
  if (now < server.due()) return server.due();

  // Reading and sending once, however many ticks are due, is what lets an overloaded server recover.
  // Timeouts leave out the time skipped, in which nobody could be heard.
  server.lobby.receive(now - server.skipped);
  while (server.due() <= now) server.run_tick();
  server.transport->flush(now - server.skipped);
  return server.due();
}

void Server::drain() { internals_->lobby.drain(); }

int Server::players() const { return internals_->lobby.players(); }

ServerStats Server::stats() const {
  ServerStats stats;
  internals_->lobby.report(stats);
  stats.ticks = static_cast<std::uint64_t>(internals_->next_tick - internals_->options.first_tick);
  stats.skipped_ticks = internals_->skipped_ticks;
  stats.traffic = internals_->transport->traffic();
  if (const Recorder* recorder = internals_->rules.recorder) {
    stats.recorded_bytes = recorder->stats().bytes;
    stats.stopped_recordings = recorder->stats().stopped;
  }
  return stats;
}

}  // namespace foothold
