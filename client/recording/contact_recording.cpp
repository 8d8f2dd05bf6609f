#include "client/recording/contact_recording.hpp"

#include <memory>
#include <optional>
#include <utility>

namespace foothold {
namespace {

constexpr std::size_t kMaxLateSwitches = 65'536;

}  // namespace

ContactRecording::ContactRecording(replay::BlockWriter& writer, Environment environment)
    : writer_(writer), environment_(std::move(environment)) {
  newest_ = std::exchange(environment_.switches, std::make_shared<ShapeSwitches>());
}

void ContactRecording::switched(const ShapeSwitch& change) {
  if (late_.size() < kMaxLateSwitches) return late_.push_back(change);
  // Without them all, a correction could be given the wrong cause.
  is_flooded_ = true;
  forecast_.states.clear();
}

void ContactRecording::interrupted() {
  writer_.room().interrupt();
  forecast_.states.clear();
}

void ContactRecording::predicted(const Timeline& timeline, std::optional<std::size_t> own, Tick base) {
  for (const auto& [shape, from, on] : late_) environment_.switches->set(shape, on, from);
  if (std::exchange(is_flooded_, false)) *environment_.switches = *newest_;
  if (!late_.empty()) environment_.switches->forget_before(base - history_ticks(environment_.tick_rate()));
  late_.clear();
  own ? forecast_.take(timeline, *own, base, timeline.now()) : forecast_.states.clear();
}

void ContactRecording::resimulated(const Timeline& timeline) {
  if (std::optional<replay::RoomCorrection> found = find_correction(forecast_, timeline, environment_, late_))
    writer_.add(std::move(*found));
}

void ContactRecording::confirmed(const Timeline& timeline, Tick tick) {
  writer_.room().step(timeline, tick);
  if (++unflushed_ticks_ < environment_.tick_rate()) return;
  unflushed_ticks_ = 0;
  writer_.flush();
}

/// A hash does not say what differs, so no field is named.
void ContactRecording::desynced(const Timeline& timeline, std::size_t own, Tick base, Tick tick) {
  const replay::Step step{timeline.input_at(tick, own), timeline.state_at(tick, own)};
  writer_.add(replay::RoomCorrection{
      .base = base, .right_until = base, .tick = tick, .last = tick, .predicted = step, .actual = step});
}

}  // namespace foothold
