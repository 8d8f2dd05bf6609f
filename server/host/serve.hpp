#pragma once

#include <functional>

#include "cli/command.hpp"
#include "foothold/server.hpp"

namespace foothold {

using SetUp = std::function<void(World&, ServerOptions&)>;

/// What a dedicated server runs, unless its flags say otherwise.
struct ServedGame {
  std::optional<World> world{};
  SetUp set_up{};
  int room_spectators = 16;
  int local_players = 4;
};

/// Gives a dedicated server its flags and its action.
void add_serve(cli::Command& program, const ServedGame& game = {});

}  // namespace foothold
