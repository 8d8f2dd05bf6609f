#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs the types of windows.h.
#include <psapi.h>

#include <cstdio>

#include "shared/support/platform/process.hpp"

namespace foothold::platform {
namespace {

std::chrono::microseconds duration_of(FILETIME time) {
  const std::uint64_t tenths = std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
  return std::chrono::microseconds(tenths / 10);
}

/// The console belongs to the shell, and keeps its settings after the program ends.
class ConsoleSettings {
 public:
  ConsoleSettings() : has_mode_(GetConsoleMode(errors_, &mode_) != 0) {
    SetConsoleOutputCP(CP_UTF8);
    if (has_mode_) SetConsoleMode(errors_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  ConsoleSettings(const ConsoleSettings&) = delete;
  ConsoleSettings& operator=(const ConsoleSettings&) = delete;
  ~ConsoleSettings() {
    SetConsoleOutputCP(code_page_);
    if (has_mode_) SetConsoleMode(errors_, mode_);
  }

 private:
  HANDLE errors_ = GetStdHandle(STD_ERROR_HANDLE);
  UINT code_page_ = GetConsoleOutputCP();
  DWORD mode_ = 0;
  bool has_mode_;
};

}  // namespace

std::uint64_t process_id() { return GetCurrentProcessId(); }

std::chrono::microseconds cpu_time() {
  FILETIME created{};
  FILETIME ended{};
  FILETIME system{};
  FILETIME user{};
  GetProcessTimes(GetCurrentProcess(), &created, &ended, &system, &user);
  return duration_of(system) + duration_of(user);
}

std::optional<std::int64_t> resident_bytes() {
  PROCESS_MEMORY_COUNTERS memory{};
  if (GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory) == 0) return std::nullopt;
  return static_cast<std::int64_t>(memory.WorkingSetSize);
}

bool standard_error_is_terminal() {
  // Not _isatty, which takes NUL for a terminal.
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void write_standard_error(std::string_view text) {
  DWORD written = 0;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

void prepare_console() {
  for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  static const ConsoleSettings kUntilExit;
}

// A broken pipe only fails the write, and no socket takes a standard stream's place.
void guard_standard_streams() {}

// Sockets are limited only by memory.
bool raise_open_file_limit(std::uint64_t /*needed*/, std::uint64_t /*wanted*/) { return true; }

std::vector<int> drain_signals() { return {}; }

void defer_drain_signals() {}

void accept_drain_signals() {}

void block_all_signals() {}

}  // namespace foothold::platform
