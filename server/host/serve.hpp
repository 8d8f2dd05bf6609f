#pragma once

#include "cli/command.hpp"

namespace foothold {

/// Gives `foothold-server` its flags and its action.
void add_serve(cli::Command& program);

}  // namespace foothold
