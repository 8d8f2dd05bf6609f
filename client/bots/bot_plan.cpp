#include "client/bots/bot_plan.hpp"

#include <utility>

#include "client/internals.hpp"

namespace foothold {

BotBehaviour BotPlan::behaviour(int index, std::uint64_t seed) const {
  return make_bot ? make_bot(index) : wandering(Bot(seed, profile, buttons), local_players);
}

BotPlan BotPlan::for_spectator() const {
  BotPlan plan = *this;
  plan.options.spectate = true;
  plan.local_players = 1;
  return plan;
}

BotBehaviour wandering(Bot bot, int local_players) {
  return [player = std::move(bot), local_players, played = std::uint64_t{0},
          input = Input{}](Client& client) mutable {
    // Each is set, so that a press within a slow frame is not lost.
    for (; played <= ClientInternals::of(client).stats.ticks / local_players; ++played)
      client.set_input(input = player.next());
    return input;
  };
}

}  // namespace foothold
