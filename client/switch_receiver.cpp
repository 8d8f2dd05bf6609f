#include "client/switch_receiver.hpp"

#include <algorithm>

namespace foothold {

SwitchReceiver::SwitchReceiver(const Environment& environment, ClientRecording* recording)
    : switches_(*environment.switches),
      shapes_(environment.world.level().shapes.size()),
      tick_rate_(environment.tick_rate()),
      history_(history_ticks(tick_rate_)),
      has_contact_(environment.has_contact()),
      recording_(recording) {}

bool SwitchReceiver::receive(const SwitchChunk& chunk) {
  if (download_.size() + chunk.bytes.size() > max_batch_bytes(shapes_)) return false;
  download_.insert(download_.end(), chunk.bytes.begin(), chunk.bytes.end());
  if (!chunk.is_last) return true;
  const std::optional<SwitchBatch> batch = decode_switch_batch(std::exchange(download_, {}), shapes_);
  if (!batch || is_full()) return false;
  if (batch->base) apply(*batch->base);
  for (const SwitchGroup& group : batch->groups)
    for_each_shape(group.shapes, [&](ShapeId shape) { apply({shape, group.from, group.on}); });
  ++batches_;
  make_room(batch->tick);
  return true;
}

bool SwitchReceiver::receive(const GameDelta& delta, Tick tick) {
  const std::optional<Tick> last = std::exchange(last_snapshot_, tick);
  if (!last || last->count / tick_rate_ != tick.count / tick_rate_)
    switches_.forget_before(tick - 2 * history_);
  // A batch that has overtaken the snapshot has all of its switches, and may have replaced some.
  if (delta.switches.empty() || delta.batches < batches_) return true;
  if (is_full()) return false;
  for (const ShapeSwitch& change : delta.switches) apply(change);
  make_room(tick);
  return true;
}

/// Only where it differs, so that a client which resumes keeps what it knows of earlier ticks.
void SwitchReceiver::apply(const SwitchBase& base) {
  base_ = base.tick;
  auto run = base.off.begin();
  for (std::uint32_t id = 0; id < shapes_; ++id) {
    if (run != base.off.end() && id == run->first + run->count) ++run;
    const bool on = run == base.off.end() || id < run->first;
    if (switches_.is_set_on(ShapeId{id}, base.tick) != on) apply({ShapeId{id}, base.tick, on});
  }
}

void SwitchReceiver::apply(const ShapeSwitch& change) {
  const auto& [shape, from, on] = change;
  if (settled_ && from <= *settled_) return;
  const bool differs = switches_.is_set_on(shape, from) != on;
  const std::size_t known = switches_.size();
  switches_.set(shape, on, from);
  const bool is_new = switches_.size() > known;
  if (differs || (has_contact_ && is_new)) earliest_ = std::min(earliest_.value_or(from), from);
  if (recording_ != nullptr && (differs || is_new)) recording_->switched(change);
}

/// Only a game that switches every shape over and over comes to this. Ticks that are then run again may need
/// a correction.
void SwitchReceiver::make_room(Tick known_through) {
  if (!is_full()) return;
  settled_ = std::max(settled_.value_or(known_through), known_through);
  switches_.forget_before(*settled_);
}

}  // namespace foothold
