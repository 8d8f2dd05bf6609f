#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "client/bots/bot.hpp"
#include "foothold/bot.hpp"

namespace foothold {

/// How the bots of a load test, a simulation or a window play.
struct BotPlan {
  /// For every bot's client.
  ClientOptions options{};
  /// A game's own play. Without it they wander, by `profile`, and press the first `buttons`.
  std::function<BotBehaviour(int index)> make_bot{};
  BotProfile profile = BotProfile::standard;
  int buttons = 0;
  int local_players = 1;  ///< On each connection.
  /// The program has the game's own code, so a desync is a fault even on a server with a game.
  bool knows_game = false;

  [[nodiscard]] BotBehaviour behaviour(int index, std::uint64_t seed) const;
  /// The same, for a connection that only watches.
  [[nodiscard]] BotPlan for_spectator() const;
};

/// Plays `bot`, which keeps time in ticks whatever the frame rate. `local_players` share its connection.
BotBehaviour wandering(Bot bot, int local_players = 1);

}  // namespace foothold
