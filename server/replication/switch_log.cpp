#include "server/replication/switch_log.hpp"

#include <algorithm>
#include <map>

#include "foothold/error.hpp"

namespace foothold {

std::span<const SwitchLog::Entry> SwitchLog::after(std::uint64_t number) const {
  return {std::partition_point(entries_.begin(), entries_.end(),
                               [&](const Entry& entry) { return entry.number <= number; }),
          entries_.end()};
}

void SwitchLog::add(const ShapeSwitch& change) {
  if (entries_.size() == kMaxSwitches)
    throw InputError("switch_shape", "a room remembers at most 16384 switches");
  const std::size_t known = switches_->size();
  switches_->set(change.shape, change.on, change.from);
  // The entry that it replaces is dropped, so that sending entries again cannot undo it.
  if (switches_->size() == known) {
    std::erase_if(entries_, [&](const Entry& entry) {
      return entry.change.shape == change.shape && entry.change.from == change.from;
    });
  }
  entries_.push_back({++added_, change});
}

void SwitchLog::forget_before(Tick tick) {
  switches_->forget_before(tick);
  std::map<ShapeId, Tick> last;
  for (const auto& [number, change] : entries_) {
    if (change.from > tick) continue;
    Tick& latest = last.try_emplace(change.shape, change.from).first->second;
    latest = std::max(latest, change.from);
  }
  std::erase_if(entries_, [&](const Entry& entry) {
    return entry.change.from < tick && entry.change.from < last[entry.change.shape];
  });
}

}  // namespace foothold
