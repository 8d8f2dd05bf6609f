#pragma once

#include <ostream>
#include <string>

#include "cli/command.hpp"

namespace foothold::cli {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitBadInput = 2;

/// Parses the arguments, answers `--help` and `--version`, runs the chosen action and returns the exit
/// status. Bad usage and an `InputError` give `kExitBadInput`; any other exception, or standard output that
/// cannot be written, gives `kExitFailed`. Each is one line on standard error.
int run_program(Command& program, int argc, const char* const* argv);

/// What a game's program is called: its file's name, without `.exe`.
std::string program_name(int argc, const char* const* argv);

/// Standard error, after the running program's name, for one line.
std::ostream& complaint();

}  // namespace foothold::cli
