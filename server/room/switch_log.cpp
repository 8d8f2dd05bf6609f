#include "server/room/switch_log.hpp"

#include <algorithm>
#include <map>

#include "foothold/error.hpp"

namespace foothold {

std::span<const SwitchLog::Line> SwitchLog::after(std::uint64_t number) const {
  return {std::partition_point(lines_.begin(), lines_.end(),
                               [&](const Line& line) { return line.number <= number; }),
          lines_.end()};
}

void SwitchLog::add(const ShapeSwitch& change) {
  if (lines_.size() == kMaxSwitches)
    throw InputError("switch_shape", "a room remembers at most 16384 switches");
  const std::size_t known = switches_->size();
  switches_->set(change.shape, change.on, change.from);
  // With the line that it replaces gone, lines may reach a client any number of times.
  if (switches_->size() == known) {
    std::erase_if(lines_, [&](const Line& line) {
      return line.change.shape == change.shape && line.change.from == change.from;
    });
  }
  lines_.push_back({++stated_, change});
}

void SwitchLog::forget_before(Tick tick) {
  switches_->forget_before(tick);
  std::map<ShapeId, Tick> last;
  for (const auto& [number, change] : lines_) {
    if (change.from > tick) continue;
    Tick& latest = last.try_emplace(change.shape, change.from).first->second;
    latest = std::max(latest, change.from);
  }
  std::erase_if(lines_, [&](const Line& line) {
    return line.change.from < tick && line.change.from < last[line.change.shape];
  });
}

}  // namespace foothold
