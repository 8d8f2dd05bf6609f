#include "tests/end_to_end/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <system_error>
#include <thread>

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

#ifdef __SANITIZE_THREAD__
constexpr auto kPatience = 5min;  // The programs run some fifty times slower.
#else
constexpr auto kPatience = 1min;
#endif

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// The sanitizers' settings are passed on, and those that would steer our programs are not.
Words with_inherited(Words environment) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (!text.starts_with("FOOTHOLD_") && !text.starts_with("AGONES_")) environment.emplace_back(text);
  }
  return environment;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(10ms);
  }
  return true;
}

Process::Process(const std::string& program, Words arguments, const Surroundings& surroundings) {
  const std::string path = FOOTHOLD_BIN_DIR "/" + program;
  arguments.insert(arguments.begin(), path);
  Words environment = with_inherited(surroundings.environment);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, folder_.write("output", "").c_str(), O_WRONLY, 0);
  if (!surroundings.errors) {
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, folder_.write("errors", "").c_str(), O_WRONLY, 0);
  } else if (*surroundings.errors == Surroundings::kClosed) {
    posix_spawn_file_actions_addclose(&files, STDERR_FILENO);
  } else {
    posix_spawn_file_actions_adddup2(&files, *surroundings.errors, STDERR_FILENO);
  }
  // Or it would keep the test's sockets open.
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

  // cpp-httplib makes this process ignore SIGPIPE, which a child would inherit.
  sigset_t signals;
  sigfillset(&signals);
  if (surroundings.nohup) sigdelset(&signals, SIGHUP);
  const auto on_hang_up = std::signal(SIGHUP, SIG_IGN);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  pid_t id = 0;
  const int error = posix_spawn(&id, path.c_str(), &files, &attributes, pointers_to(arguments).data(),
                                pointers_to(environment).data());
  std::signal(SIGHUP, on_hang_up);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + path);
  id_ = id;
}

Process::~Process() {
  signal(SIGKILL);
  wait();
}

void Process::signal(int number) {
  if (running()) kill(static_cast<pid_t>(id_), number);
}

bool Process::running() {
  if (int status = 0; !status_ && waitpid(static_cast<pid_t>(id_), &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

int Process::wait() {
  return eventually([this] { return !running(); }) ? status_.value_or(-1) : -1;
}

}  // namespace foothold::test
