// The window alone, for a program that needs no other tool. Link `Foothold::window`; docs/window.md has the
// keys and the flags.
#pragma once

#include "foothold/tools.hpp"

namespace foothold {

/// As `play` of `run_tools`: hosts a match in this process, or with `--connect` joins one, until the window
/// is closed. Returns the exit status.
int run_window(int argc, const char* const* argv, GameTools game);

}  // namespace foothold
