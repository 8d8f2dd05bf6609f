// Each subcommand of `foothold` has a file, and adds itself to the program.
#pragma once

#include "cli/command.hpp"

namespace foothold::tools {

void add_level(cli::Command& program);
void add_netsim(cli::Command& program);
void add_replay(cli::Command& program);
void add_sim(cli::Command& program);
void add_token(cli::Command& program);

}  // namespace foothold::tools
