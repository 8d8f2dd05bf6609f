#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <string>

#include "server/admin/http.hpp"
#include "server/admin/log.hpp"
#include "server/admin/monitor.hpp"
#include "server/agones/seat_counter.hpp"

namespace foothold {

/// The sidecar's address, if `AGONES_SDK_HTTP_PORT` is set. Throws `InputError` when that is not a port.
std::optional<Address> agones_sidecar();

/// Keeps Agones told of readiness, health and the seats taken, and watches for deletion. It does so from two
/// threads of its own, and keeps trying while the sidecar is away.
class Agones {
 public:
  /// A seat that an allocation reserves is kept for `reserve_time`. `drain` is called from another thread,
  /// once Agones wants this process gone.
  Agones(Address sidecar, Time reserve_time, const Monitor& monitor, Log& log, std::function<void()> drain);
  /// Tells the sidecar that the game is over, and waits for its answer for a second at most.
  ~Agones();

 private:
  void report();
  void report_health();
  void report_ready();
  void report_seats();
  std::optional<HttpReply> call(const std::string& method, const std::string& path, std::string json = "{}");

  void watch();
  void take_line(std::string_view line);

  /// False when it is time to stop.
  [[nodiscard]] bool rest() const;

  const Monitor& monitor_;
  Log& log_;
  std::function<void()> drain_;

  // The reporting thread's.
  HttpClient calls_;
  Time next_health_{};
  Time next_ready_{};
  std::optional<bool> reachable_;

  // The watching thread's.
  HttpClient watch_;
  bool deleted_ = false;

  std::atomic<bool> awaits_ready_ = false;
  std::mutex counter_mutex_;
  SeatCounter counter_;
  std::promise<void> stop_;
  std::shared_future<void> stopping_ = stop_.get_future();
  std::future<void> reporter_;
  std::future<void> watcher_;
};

}  // namespace foothold
