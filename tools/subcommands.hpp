// Each subcommand of `foothold` has a file, and adds itself to the program.
#pragma once

#include "cli/command.hpp"

namespace foothold::tools {

void add_sim(cli::Command& program);

}  // namespace foothold::tools
