#include "client/remote/prop_tracks.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

// Long enough to bridge two lost snapshots, and short enough that a crate does not sink far into a floor.
constexpr double kMaxCoastSeconds = 0.1;
constexpr std::size_t kMaxSamples = 128;

double count_of(Tick tick) { return static_cast<double>(tick.count); }

}  // namespace

void PropTracks::receive(Tick tick, std::span<const PropEntry> entries) {
  for (const PropEntry& entry : entries) {
    slots_.resize(std::max<std::size_t>(slots_.size(), entry.slot + 1));
    std::optional<Track>& track = slots_[entry.slot];
    if (entry.gone || (track && entry.id != PropId::none && entry.id != track->id))
      retire(track, tick - entry.age);
    if (entry.gone || (!track && entry.id == PropId::none)) continue;
    if (!track) {
      // A prop that is back in view before its removal was shown must not be drawn twice.
      std::erase_if(leaving_, [&](const Track& old) { return old.id == entry.id; });
      track =
          Track{entry.id, {{tick - entry.age, entry.pose, entry.data.value_or(PropData{}), entry.age == 0}}};
    }
    const Point before = at(*track, shown_).position;
    add_samples(*track, tick, entry);
    track->smoothing.absorb(before, at(*track, shown_).position);
  }
}

void PropTracks::add_samples(Track& track, Tick tick, const PropEntry& entry) const {
  std::vector<Sample>& samples = track.samples;
  const Sample last = samples.back();
  const auto add = [&](const Sample& sample) {
    if (sample.tick > samples.back().tick) samples.push_back(sample);
  };
  const Tick arrived = tick - entry.age;
  if (entry.moving_for) add({arrived - *entry.moving_for, last.pose, last.data});
  if (entry.age > 0) add({arrived, entry.pose, last.data});
  add({tick, entry.pose, entry.data.value_or(last.data), entry.age == 0});
  if (samples.size() > kMaxSamples) samples.erase(samples.begin(), samples.end() - kMaxSamples);
}

void PropTracks::retire(std::optional<Track>& track, Tick tick) {
  if (track && leaving_.size() < kMaxProps) leaving_.emplace_back(std::move(*track)).gone_at = tick;
  track.reset();
}

Prop PropTracks::at(const Track& track, double clock) const {
  const std::vector<Sample>& samples = track.samples;
  std::size_t next = std::min<std::size_t>(1, samples.size() - 1);
  while (next + 1 < samples.size() && count_of(samples[next].tick) < clock) ++next;
  const Sample& from = samples[next == 0 ? 0 : next - 1];
  const Sample& to = samples[next];

  const double span = std::max(1.0, count_of(to.tick) - count_of(from.tick));
  // A prop that has only just begun to move may already have stopped, so it is not extrapolated.
  const double coast = from.moving && to.moving ? kMaxCoastSeconds * tick_rate_ : 0;
  const double share = std::clamp(clock - count_of(from.tick), 0.0, span + coast) / span;
  const auto metres = [&](std::int32_t start, std::int32_t end) {
    return (start + (end - start) * share) / kPropStepsPerMetre;
  };
  // The shorter way round.
  const int turn = (to.pose.angle - from.pose.angle + kPropStepsPerTurn * 3 / 2) % kPropStepsPerTurn -
                   kPropStepsPerTurn / 2;
  const double turns = (from.pose.angle + turn * share) / kPropStepsPerTurn;
  return {track.id,
          {metres(from.pose.place.x, to.pose.place.x), metres(from.pose.place.y, to.pose.place.y)},
          (turns - std::floor(turns)) * 360,
          share < 1 ? from.data : to.data};
}

void PropTracks::show(Track& track, const FrameTime& time) {
  std::vector<Sample>& samples = track.samples;
  while (samples.size() > 2 && count_of(samples[1].tick) <= time.others) samples.erase(samples.begin());
  track.smoothing.decay(time.elapsed);
  if (count_of(samples.front().tick) > time.others) return;
  Prop& view = views_.emplace_back(at(track, time.others));
  view.position = view.position + track.smoothing.offset();
}

void PropTracks::show(const FrameTime& time) {
  shown_ = time.others;
  views_.clear();
  std::erase_if(leaving_, [&](const Track& track) { return count_of(*track.gone_at) <= time.others; });
  for (std::optional<Track>& track : slots_) {
    if (track) show(*track, time);
  }
  for (Track& track : leaving_) show(track, time);
}

}  // namespace foothold
