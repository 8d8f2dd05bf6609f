#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <fstream>

#include "shared/support/platform/process.hpp"

namespace foothold::platform {
namespace {

void mask_drain_signals(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGTERM, SIGHUP}) sigaddset(&signals, signal);
  pthread_sigmask(how, &signals, nullptr);
}

}  // namespace

std::uint64_t process_id() { return getpid(); }

std::chrono::microseconds cpu_time() {
  static_assert(CLOCKS_PER_SEC == 1'000'000);
  return std::chrono::microseconds(std::clock());
}

std::optional<std::int64_t> resident_bytes() {
  std::int64_t all_pages = 0;
  std::int64_t resident_pages = 0;
  if (std::ifstream statm("/proc/self/statm"); !(statm >> all_pages >> resident_pages)) return std::nullopt;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

void write_standard_error(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
    if (written < 0 && errno != EINTR) return;
    if (written > 0) text.remove_prefix(written);
  }
}

void prepare_console() {}

void guard_standard_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  // A closed stream's number would go to the next socket, and the log with it.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
}

bool raise_open_file_limit(std::uint64_t needed, std::uint64_t wanted) {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted) return true;
  limit.rlim_max = std::max(limit.rlim_max, static_cast<rlim_t>(needed));
  limit.rlim_cur = std::min(limit.rlim_max, static_cast<rlim_t>(wanted));
  return setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

std::vector<int> drain_signals() {
  struct sigaction hang_up {};
  sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler == SIG_IGN) return {SIGTERM};
  return {SIGTERM, SIGHUP};
}

void defer_drain_signals() { mask_drain_signals(SIG_BLOCK); }

void accept_drain_signals() { mask_drain_signals(SIG_UNBLOCK); }

void block_all_signals() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

}  // namespace foothold::platform
