#pragma once

#include "cli/command.hpp"
#include "client/bots/bot_plan.hpp"

namespace foothold {

/// Gives `foothold-bots`, or a game's `bots`, its flags and its action.
void add_load_test(cli::Command& program, BotPlan game = {});

}  // namespace foothold
