#pragma once

#include <cstdint>
#include <list>
#include <string>

#include "client/bots/bot_player.hpp"
#include "client/bots/report.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/support/random.hpp"

namespace foothold::tools {

/// The real server and bots, encryption included, on a virtual clock and a simulated network.
/// The same seed gives the same run.
class VirtualMatch {
 public:
  struct Player {
    SimulatedLink& link;
    BotPlayer bot;
    Time next_frame;
  };

  VirtualMatch(const World& world, const ServerOptions& options, std::uint64_t seed);

  /// It draws a frame a tick, out of step with the server and the others.
  Player& join(const Link& link, BotPlan plan = {});
  /// The clock starts at zero.
  void run_until(Time end);

  [[nodiscard]] Report report() const;
  /// Why the first player that has been disconnected was; empty if nobody has.
  [[nodiscard]] std::string first_trouble() const;

 private:
  World world_;
  Random random_;
  MemoryNetwork network_;
  Server server_;
  std::list<Player> players_;
  Time now_{};
  Time next_tick_{};
};

}  // namespace foothold::tools
