#pragma once

#include "cli/command.hpp"

namespace foothold::play {

/// Gives a program the window's flags and action.
void add_window(cli::Command& program);

}  // namespace foothold::play
