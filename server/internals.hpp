#pragma once

#include <memory>
#include <optional>

#include "foothold/server.hpp"
#include "server/lobby/lobby.hpp"
#include "server/worker_pool.hpp"

namespace foothold {

/// What is behind a `Server`.
struct ServerInternals {
  static ServerInternals& of(Server& server) { return *server.internals_; }

  ServerInternals(World world, std::unique_ptr<Transport> network, ServerOptions chosen);
  ServerInternals(const ServerInternals&) = delete;
  ServerInternals& operator=(const ServerInternals&) = delete;
  ~ServerInternals() { lobby.shut_down(); }

  /// When a tick is due.
  [[nodiscard]] Time due(Tick tick) const {
    return *origin + duration_of(tick - options.first_tick, rules.tick_rate);
  }
  /// The server's clock in ticks, with a fraction: it runs a tick as its clock reaches that number.
  [[nodiscard]] double clock(Time now) const {
    return static_cast<double>(options.first_tick.count) + in_ticks(now - *origin, rules.tick_rate);
  }
  /// Null unless that player's character is in a room.
  [[nodiscard]] const Avatar* avatar(PlayerId player);

  void skip_lost_time(Time now);
  void run_tick();

  ServerOptions options;
  RoomRules rules;
  std::unique_ptr<Transport> transport;
  Tick next_tick;
  Lobby lobby;
  WorkerPool workers;
  std::optional<Time> origin;  ///< When the first tick was due, moved on by any time skipped.

  Time skipped{};
  std::uint64_t skipped_ticks = 0;
};

}  // namespace foothold
