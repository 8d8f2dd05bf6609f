#include "server/agones/seat_counter.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

// The sidecar stores its queue once a second. A write that no record has shown for this long was lost.
constexpr Time kWriteTime = std::chrono::seconds(10);

}  // namespace

void SeatCounter::note_record(const GameServer& record, Time now) {
  record_ = record;
  if (!record.players) return;
  const int count = record.players->count;
  const int change = count - std::exchange(seen_count_, count);
  const bool allocated = std::exchange(seen_allocation_, record.last_allocated) != record.last_allocated;
  if (change == 0) return;

  const auto ours = std::find_if(queued_.begin(), queued_.end(),
                                 [&](const QueuedWrite& queued) { return queued.write.count == count; });
  if (ours != queued_.end() && !allocated) {
    queued_.erase(queued_.begin(), ours + 1);
  } else if (change > 0) {
    reservations_.push_back({change, now + reserve_time_});
  } else {
    release(-change);  // The backend has given seats back.
  }
}

void SeatCounter::note_watch_ended() {
  record_.reset();
  refused_.reset();
  // They may have been stored all the same, so they must still be known for ours.
  for (QueuedWrite& queued : queued_) queued.at -= kWriteTime;
}

std::optional<CounterWrite> SeatCounter::next_write(const Occupancy& occupancy, Time now) {
  // Writing blind could wipe out a reservation. Joins wait too, for the record with the seats that they took.
  if (!record_) return std::nullopt;
  release(occupancy.joins - std::exchange(seen_joins_, occupancy.joins));
  while (!reservations_.empty() && reservations_.front().until <= now) reservations_.pop_front();
  while (!queued_.empty() && now - queued_.front().at >= kWriteTime) queued_.pop_front();

  std::optional<CounterWrite> expected;
  if (const std::optional<Counter>& shown = record_->players) expected = {shown->count, shown->capacity == 0};
  if (!queued_.empty()) expected = queued_.back().write;
  const CounterWrite write = wanted(occupancy);
  if (write == expected || write == refused_) return std::nullopt;
  queued_.push_back({write, now});
  return write;
}

void SeatCounter::note_failure() {
  if (!queued_.empty()) queued_.pop_back();
}

void SeatCounter::note_refusal(const CounterWrite& write) {
  note_failure();
  refused_ = write;
}

/// The oldest reservations go first.
void SeatCounter::release(std::uint64_t seats) {
  for (; seats > 0 && !reservations_.empty(); --seats) {
    if (--reservations_.front().seats == 0) reservations_.pop_front();
  }
}

CounterWrite SeatCounter::wanted(const Occupancy& occupancy) const {
  const std::optional<Counter>& shown = record_->players;
  if (occupancy.draining || (shown && shown->capacity == 0)) return {0, true};
  std::int64_t count = occupancy.seats;
  for (const Reservation& reservation : reservations_) count += reservation.seats;
  // The sidecar refuses a count over the capacity.
  return {static_cast<int>(shown ? std::min<std::int64_t>(count, shown->capacity) : count)};
}

}  // namespace foothold
