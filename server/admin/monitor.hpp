#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>

#include "foothold/server.hpp"
#include "server/admin/histogram.hpp"

namespace foothold {

/// What the tick loop measures about itself.
struct TickTimes {
  Histogram times = tick_time_histogram();
  std::uint64_t overruns = 0;  ///< Wake-ups whose work took longer than a tick lasts.
};

/// The server's figures at one moment.
struct Reading {
  ServerStats stats;
  TickTimes ticks;
  Histogram round_trips = round_trip_histogram();  ///< Of every player, at each reading so far.
};

/// Where the tick loop leaves word of itself for other threads, so that neither waits for the other's work.
class Monitor {
 public:
  /// A loop that has not finished a tick for this long is stuck.
  static constexpr Time kStuckAfter = std::chrono::seconds(2);
  /// A reading takes time in proportion to the number of players.
  static constexpr Time kReadingInterval = std::chrono::milliseconds(250);

  Monitor(int tick_rate, Time now);

  // For the loop's thread.
  void record_tick(Time now, Time took, bool draining);
  [[nodiscard]] bool reading_due(Time now) const { return now >= next_reading_; }
  void publish(Time now, ServerStats stats);
  [[nodiscard]] const TickTimes& tick_times() const { return ticks_; }

  // For any thread.
  [[nodiscard]] bool healthy(Time now) const { return now - last_tick_.load() < kStuckAfter; }
  [[nodiscard]] bool draining() const { return draining_; }
  [[nodiscard]] std::shared_ptr<const Reading> reading() const;

 private:
  Time tick_length_;
  TickTimes ticks_;
  Histogram round_trips_ = round_trip_histogram();
  Time next_reading_;

  std::atomic<Time> last_tick_;
  std::atomic<bool> draining_ = false;
  mutable std::mutex reading_mutex_;  ///< Held only to copy or swap the pointer.
  std::shared_ptr<const Reading> reading_ = std::make_shared<Reading>();
};

}  // namespace foothold
