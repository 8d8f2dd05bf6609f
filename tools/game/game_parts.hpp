// What each tool takes from a game.
#pragma once

#include "client/bots/bot_plan.hpp"
#include "foothold/tools.hpp"

namespace foothold::tools {

/// Whether it has abilities or rules.
bool changes_play(const GameTools& game);

BotPlan bots_of(const GameTools& game);

void set_up_server(const GameTools& game, World& world, ServerOptions& options);
/// For a server that only this process can reach. It tells standard error why a room has failed, since its
/// players are told only that it has.
void set_up_local_server(const GameTools& game, World& world, ServerOptions& options);

}  // namespace foothold::tools
