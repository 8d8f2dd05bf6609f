#include "server/replication/switch_log.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "foothold/error.hpp"

namespace foothold {

std::span<const SwitchLog::Entry> SwitchLog::after(std::uint64_t number) const {
  const auto first = std::partition_point(entries_.begin(), entries_.end(),
                                          [&](const Entry& entry) { return entry.number <= number; });
  return std::span<const Entry>(entries_).subspan(first - entries_.begin());
}

std::optional<SwitchBase> SwitchLog::base() const {
  if (!horizon_) return std::nullopt;
  SwitchBase base{*horizon_};
  for (std::uint32_t shape = 0; shape < shapes_; ++shape) {
    if (!switches_->is_set_on(ShapeId{shape}, base.tick)) add_shape(base.off, ShapeId{shape});
  }
  return base;
}

std::shared_ptr<const SwitchLog::Batch> SwitchLog::batch_after(std::uint64_t number, Tick now) {
  const bool needs_base = !reaches(number);
  if (needs_base) number = 0;
  std::shared_ptr<const Batch>& last = needs_base ? last_batch_with_base_ : last_batch_;
  // Clients differ by the few entries that they have acknowledged. One batch serves all that lack half of it.
  if (last && last->through == added_ && last->after <= number && number - last->after <= added_ - number)
    return last;

  std::vector<ShapeSwitch> changes;
  changes.reserve(after(number).size());
  for (const Entry& entry : after(number)) changes.push_back(entry.change);
  const SwitchBatch batch{now, needs_base ? base() : std::nullopt, grouped(std::move(changes))};
  const Tick earliest = needs_base || batch.groups.empty() ? now : batch.groups.front().from;
  return last = std::make_shared<const Batch>(Batch{number, added_, earliest, encode(batch)});
}

void SwitchLog::add(const ShapeSwitch& change, std::size_t shapes, Tick now) {
  shapes_ = shapes;
  for (; !to_come_.empty() && to_come_.begin()->first <= now + 1; to_come_.erase(to_come_.begin()))
    all_to_come_ -= to_come_.begin()->second;
  const bool is_to_come = change.from > now + 1;
  if (is_to_come && all_to_come_ == max_switches_to_come(shapes)) {
    throw InputError("switch_shape", "a room in this level takes at most " + std::to_string(all_to_come_) +
                                         " switches that are still to come");
  }
  if (entries_.size() == max_recent_switches(shapes)) {
    // A client that lacks one of these must then wait until no snapshot reaches back to it.
    forget_entries_through(now - 1);
    drop_replaced();
  }

  const std::size_t known = switches_->size();
  const bool was_on = switches_->is_set_on(change.shape, change.from);
  switches_->set(change.shape, change.on, change.from);
  if (switches_->size() == known) {
    if (was_on == change.on) return;
    ++replaced_;
  } else if (is_to_come) {
    ++to_come_[change.from];
    ++all_to_come_;
  }
  entries_.push_back({++added_, change});
}

void SwitchLog::forget_before(Tick tick) {
  switches_->forget_before(tick);
  forget_entries_through(tick);
  if (2 * replaced_ > entries_.size()) drop_replaced();
  if (entries_.size() < entries_.capacity() / 8) entries_.shrink_to_fit();
}

void SwitchLog::forget_entries_through(Tick tick) {
  std::erase_if(entries_, [&](const Entry& entry) {
    if (entry.change.from <= tick) forgotten_ = std::max(forgotten_, entry.number);
    return entry.change.from <= tick;
  });
  if (forgotten_ > 0) horizon_ = std::max(horizon_.value_or(tick), tick);
  last_batch_ = last_batch_with_base_ = nullptr;
}

void SwitchLog::drop_replaced() {
  if (std::exchange(replaced_, 0) == 0) return;
  std::set<std::pair<ShapeId, Tick>> later;
  auto kept = entries_.end();
  std::for_each(entries_.rbegin(), entries_.rend(), [&](const Entry& entry) {
    if (later.emplace(entry.change.shape, entry.change.from).second) *--kept = entry;
  });
  entries_.erase(entries_.begin(), kept);
}

}  // namespace foothold
