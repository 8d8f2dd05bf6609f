#pragma once

#include <functional>
#include <memory>
#include <string>

#include "foothold/server.hpp"
#include "server/admin/log.hpp"

namespace foothold {

/// Runs a server in real time: an Asio timer for its ticks, and the signals that stop it.
/// SIGTERM and SIGHUP drain. SIGINT, or a second SIGTERM, stops at once.
class Host {
 public:
  /// Called on the loop's thread after each wake-up, with how long it took.
  using AfterTick = std::function<void(Time took)>;

  /// It handles the signals from now on.
  Host(Server& server, Log& log, Time drain_time);
  ~Host();

  /// Returns once the server has drained or been stopped.
  void run(const AfterTick& after_tick);
  /// Any thread may call it. `cause` is for the log.
  void drain(std::string cause);
  /// For the loop's thread.
  [[nodiscard]] bool draining() const;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

/// Writes what a server reports to its log.
void log_notice(Log& log, const ServerNotice& notice);

}  // namespace foothold
