#pragma once

#include "cli/command.hpp"

namespace foothold {

/// Gives `foothold-bots` its flags and its action.
void add_load_test(cli::Command& program);

}  // namespace foothold
