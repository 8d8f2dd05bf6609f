#pragma once

#include "cli/command.hpp"
#include "foothold/window.hpp"

namespace foothold::play {

/// Gives a program, or a subcommand, the window's flags and action.
void add_window(cli::Command& program, WindowGame game);

}  // namespace foothold::play
