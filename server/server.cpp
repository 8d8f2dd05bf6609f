#include "foothold/server.hpp"

#include <algorithm>
#include <utility>

#include "foothold/error.hpp"
#include "server/internals.hpp"
#include "shared/math/decimal.hpp"
#include "shared/math/text.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

// Running every missed tick after a long pause would itself be an overload.
constexpr Time kMaxCatchUp = 250ms;

void check_option(const char* name, double value, double min, double max) {
  if (in_range(value, min, max)) return;
  throw InputError(name,
                   number_text(value) + " is out of range: " + number_text(min) + " to " + number_text(max));
}

double seconds(Time time) { return std::chrono::duration<double>(time).count(); }

RoomRules make_rules(World world, const ServerOptions& options) {
  check_option("room_size", options.room_size, 1, kMaxRoomSize);
  check_option("max_players", options.max_players, 1, 1'000'000);
  check_option("threads", options.threads, 1, 64);
  check_option("snapshot_rate", options.snapshot_rate, 1, 240);
  check_option("snapshot_bytes", options.snapshot_bytes, 400, kMaxMessageBytes);
  check_option("grace", seconds(options.grace), 0, 0.25);
  check_option("timeout", seconds(options.timeout), 1, 25);
  check_option("resume_time", seconds(options.resume_time), 0, 3'600);
  check_option("first_tick", static_cast<double>(options.first_tick.count), 0, 0x1p40);
  if (world.level().spawns.empty())
    throw InputError("spawns", "a level needs a spawn point to be played online");

  std::optional<Position> half_view;
  if (options.view) {
    check_option("view width", options.view->x, 0, 4 * kMaxCoordinate);
    check_option("view height", options.view->y, 0, 4 * kMaxCoordinate);
    half_view = {to_length(options.view->x / 2), to_length(options.view->y / 2)};
  }
  const int tick_rate = world.settings().tick_rate;
  return {std::move(world),
          options.room_size,
          tick_rate,
          std::min(options.snapshot_rate, tick_rate),
          to_ticks(seconds(options.grace), tick_rate),
          static_cast<std::size_t>(options.snapshot_bytes),
          half_view};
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
      lobby(rules, options, *transport),
      crew(options.threads),
      next_tick(options.first_tick) {}

const Avatar* ServerInternals::avatar(PlayerId player) {
  const Seat* seat = lobby.seats().find(player);
  return seat == nullptr ? nullptr : seat->room.avatar(seat->slot);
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
      room.tick(next_tick);
      if (member == 0)
        room.send(*transport);  // The transport's own thread, while the room is still in the cache.
    }
  });
  if (crew.size() > 1) {
    for (auto& [name, room] : lobby.seats().rooms()) room.send(*transport);
  }
  ++next_tick;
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
  server.lobby.receive(now - server.skipped, server.next_tick);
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
  return stats;
}

}  // namespace foothold
