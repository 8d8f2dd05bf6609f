#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "foothold/network.hpp"
#include "server/agones/game_server.hpp"

namespace foothold {

/// How full the server is.
struct Occupancy {
  int seats = 0;            ///< Taken by players, connected or free to resume.
  std::uint64_t joins = 0;  ///< Since the start.
  bool draining = false;
};

struct CounterWrite {
  int count = 0;
  bool closes = false;  ///< It sets the capacity to 0 too.

  bool operator==(const CounterWrite&) const = default;
};

/// Decides what Agones's counter `players` should say: the seats that are taken, and those that are reserved.
///
/// The counter has two writers. An allocation raises it to reserve seats for players who are on their way,
/// and the server sets it as players come and go. So a rise that the server did not write is a reservation.
/// It stays in the count until that many players have joined, or its time is up. A write that was already
/// queued in the sidecar may undo such a rise, but the watch has shown it by then, and the next write puts it
/// back.
///
/// A draining server refuses everyone, yet Agones goes on offering it. A capacity of 0 takes it out of
/// allocations, and its seats out of the autoscaler's buffer.
class SeatCounter {
 public:
  explicit SeatCounter(Time reserve_time) : reserve_time_(reserve_time) {}

  void note_record(const GameServer& record, Time now);
  /// The sidecar has gone, and its queue with it.
  void note_watch_ended();

  /// Empty while the counter is right, or is about to be. A write counts as queued from now on.
  std::optional<CounterWrite> next_write(const Occupancy& occupancy, Time now);
  /// The last write did not get through.
  void note_failure();
  /// The sidecar took it for a mistake, so it is not tried again.
  void note_refusal(const CounterWrite& write);

 private:
  struct Reservation {
    int seats;
    Time until;
  };

  struct QueuedWrite {
    CounterWrite write;
    Time at;
  };

  void release(std::uint64_t seats);
  [[nodiscard]] CounterWrite wanted(const Occupancy& occupancy) const;

  Time reserve_time_;
  std::optional<GameServer> record_;  // The latest, while the watch lasts.
  int seen_count_ = 0;
  std::string seen_allocation_;
  std::uint64_t seen_joins_ = 0;
  std::deque<Reservation> reservations_;  // Oldest first, as is the next.
  std::deque<QueuedWrite> queued_;        // Those that no record has shown yet.
  std::optional<CounterWrite> refused_;
};

}  // namespace foothold
