// Each subcommand of `foothold` has a file, and adds itself to the program.
#pragma once

#include "cli/command.hpp"
#include "foothold/tools.hpp"

namespace foothold::tools {

// `game` must outlive the program.
void add_level(cli::Command& program, const GameTools& game);
void add_netsim(cli::Command& program, const GameTools& game);
void add_replay(cli::Command& program, const GameTools& game);
void add_sim(cli::Command& program, const GameTools& game);
void add_token(cli::Command& program);

}  // namespace foothold::tools
