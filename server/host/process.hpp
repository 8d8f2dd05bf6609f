// Settings of the whole process, which only a program's own start-up may change.
#pragma once

#include <vector>

namespace foothold {

/// Makes a standard stream that is closed, or whose reader goes away, harmless.
/// Call it before opening anything.
void guard_standard_streams();

/// SIGTERM; and SIGHUP, unless the process was started to outlive its terminal, as by `nohup`.
std::vector<int> drain_signals();

/// Keeps those waiting, on this thread and those that it starts. One that came while nothing handled it
/// would turn a clean exit into a failure.
void defer_drain_signals();
void accept_drain_signals();

}  // namespace foothold
