#include "foothold/server.hpp"

#include <utility>

#include "foothold/error.hpp"
#include "foothold/replay.hpp"
#include "server/internals.hpp"
#include "server/options.hpp"
#include "shared/net/transport/transport_set.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

// Running every missed tick after a long pause would itself be an overload.
constexpr Time kMaxCatchUp = 250ms;

// A further transport lets in so many more than the server has places, to tell them that it is full.
constexpr std::size_t kSparePeers = 64;

std::unique_ptr<Transport> required(std::unique_ptr<Transport> transport, const std::string& place) {
  if (!transport) throw InputError(place, "a server needs one");
  return transport;
}

std::unique_ptr<Transport> with_further(std::unique_ptr<Transport> first, const ServerOptions& options) {
  if (options.transports.empty()) return first;
  std::vector<std::unique_ptr<Transport>> all;
  all.push_back(std::move(first));
  for (const FurtherTransport& further : options.transports)
    all.push_back(required(further.open ? further.open() : nullptr, "transport " + further.name));
  return std::make_unique<TransportSet>(std::move(all),
                                        options.max_players + options.max_spectators + kSparePeers);
}

}  // namespace

ServerInternals::ServerInternals(World world, std::unique_ptr<Transport> network, ServerOptions chosen)
    : options(std::move(chosen)),
      rules(make_rules(std::move(world), options)),
      transport(with_further(required(std::move(network), "transport"), options)),
      next_tick(options.first_tick),
      lobby(rules, options, *transport, next_tick),
      workers(options.threads) {}

const Avatar* ServerInternals::avatar(PlayerId player) {
  const Booking* const booking = lobby.seats().find(player);
  const std::optional<Slot> slot = booking != nullptr ? booking->room->member(player)->slot : std::nullopt;
  return slot ? booking->room->avatars()[*slot] : nullptr;
}

void ServerInternals::skip_lost_time(Time now) {
  const Time lost = now - due(next_tick) - kMaxCatchUp;
  if (lost <= Time{}) return;
  *origin += lost;
  skipped += lost;
  skipped_ticks += static_cast<std::uint64_t>(in_ticks(lost, rules.tick_rate)) + 1;
  if (options.on_notice) options.on_notice({.kind = ServerNotice::Kind::fell_behind, .skipped = lost});
}

void ServerInternals::run_tick() {
  workers.run([this](int worker) {
    for (auto& [name, room] : lobby.seats().rooms().all()) {
      // Rooms take turns to send by their numbers' parity, so each thread gets them in pairs.
      if (static_cast<int>(room.number() / 2 % workers.size()) != worker) continue;
      room.tick();
      // Only worker 0 may use the transport. It sends at once, while the room is still in the cache.
      if (worker == 0) room.send(*transport);
    }
  });
  if (workers.size() > 1) {
    for (auto& [name, room] : lobby.seats().rooms().all()) room.send(*transport);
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
  if (now < server.due(server.next_tick)) return server.due(server.next_tick);

  // Reading and sending once, however many ticks are due, is what lets an overloaded server recover.
  ReadTime time{now, now - server.skipped, server.next_tick};
  while (server.due(time.last_due + 1) <= now) ++time.last_due;
  server.lobby.receive(time);
  while (server.next_tick <= time.last_due) server.run_tick();
  server.transport->flush(time.running);
  return server.due(server.next_tick);
}

void Server::drain() { internals_->lobby.drain(); }

int Server::players() const { return internals_->lobby.players(); }

ServerStats Server::stats() const {
  ServerStats stats = internals_->lobby.stats();
  stats.ticks = static_cast<std::uint64_t>(internals_->next_tick - internals_->options.first_tick);
  stats.skipped_ticks = internals_->skipped_ticks;
  stats.traffic = stats.transports.front().traffic = internals_->transport->traffic();
  if (!internals_->options.transports.empty()) {
    for (std::size_t index = 0; index < stats.transports.size(); ++index)
      stats.transports[index].traffic =
          static_cast<const TransportSet&>(*internals_->transport).traffic_of(index);
  }
  if (const Recorder* recorder = internals_->rules.recorder) {
    stats.recorded_bytes = recorder->stats().bytes;
    stats.stopped_recordings = recorder->stats().stopped;
  }
  return stats;
}

}  // namespace foothold
