// The running process. Only a program may change its settings; a library must leave them to the game.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace foothold::platform {

std::uint64_t process_id();

/// User and system time so far. Not `std::clock`, which on Windows counts the time spent waiting too.
std::chrono::microseconds cpu_time();

/// Empty where the system does not say.
std::optional<std::int64_t> resident_bytes();

bool standard_error_is_terminal();

/// Not through stdio, whose lock a blocked writer would hold against the exit. A failure is ignored.
void write_standard_error(std::string_view text);

/// Makes Windows like other systems: output is written byte for byte, and until the program exits the console
/// shows UTF-8 and obeys escape codes.
void prepare_console();

/// Makes a standard stream that is closed, or whose reader goes away, harmless.
/// Call it before opening anything.
void guard_standard_streams();

/// Lets the process have `wanted` files and sockets open, or as many as it may. False if that is under
/// `needed`.
bool raise_open_file_limit(std::uint64_t needed, std::uint64_t wanted);

/// What asks a server to drain: SIGTERM; and SIGHUP, unless the process was started to outlive its terminal,
/// as by `nohup`.
std::vector<int> drain_signals();

// These act on the calling thread and those that it starts. Windows sends no such signals.

/// Keeps the drain signals waiting. One that came while nothing handled it would turn a clean exit into a
/// failure.
void defer_drain_signals();
void accept_drain_signals();
void block_all_signals();

}  // namespace foothold::platform
