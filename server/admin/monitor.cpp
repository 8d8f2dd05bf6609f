#include "server/admin/monitor.hpp"

#include <utility>

#include "shared/net/protocol/protocol.hpp"

namespace foothold {

Monitor::Monitor(int tick_rate, Time now)
    : tick_length_(duration_of(1, tick_rate)), next_reading_(now), last_tick_(now) {}

void Monitor::record_tick(Time now, Time took, bool draining) {
  ticks_.times.add(took);
  if (took > tick_length_) ++ticks_.overruns;
  last_tick_ = now;
  draining_ = draining;
}

void Monitor::publish(Time now, ServerStats stats) {
  next_reading_ = now + kReadingInterval;
  for (const Time round_trip : stats.round_trips) round_trips_.add(round_trip);
  std::shared_ptr<const Reading> fresh =
      std::make_shared<Reading>(Reading{std::move(stats), ticks_, round_trips_});
  // A reader may have lost its core while it holds the lock. The next reading will do.
  if (const std::unique_lock lock(reading_mutex_, std::try_to_lock); lock) reading_.swap(fresh);
}

std::shared_ptr<const Reading> Monitor::reading() const {
  const std::lock_guard lock(reading_mutex_);
  return reading_;
}

}  // namespace foothold
