// Settings of the whole process, which only a program's own start-up may change.
#pragma once

namespace foothold {

/// Makes a standard stream that is closed, or whose reader goes away, harmless.
/// Call it before opening anything.
void guard_standard_streams();

/// Keeps SIGTERM waiting, on this thread and those that it starts. One that came while nothing handled it
/// would turn a clean exit into a failure.
void defer_sigterm();
void accept_sigterm();

}  // namespace foothold
