#include "client/timing/clocks.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

constexpr double kMaxStretch = 0.045;
constexpr double kSteeringSeconds = 0.2;
// Any further behind, and inputs would miss their grace before stretching had caught up.
constexpr double kJumpForwardSeconds = 0.1;
// Being ahead only adds delay, so it is worth stretching for longer.
constexpr double kJumpBackSeconds = 0.25;
// Arrivals are known only to the tick, and the grace covers the few that are late.
constexpr double kSpareTicks = 0.5;
constexpr double kMaxDisplaySlackSeconds = 0.045;

}  // namespace

Clocks::Clocks(int tick_rate, int snapshot_rate)
    : tick_rate_(tick_rate),
      snapshot_interval_(static_cast<double>(tick_rate) / snapshot_rate),
      uplink_(ticks_in(kJumpForwardSeconds)),
      downlink_(ticks_in(kJumpForwardSeconds)),
      round_trip_(ticks_in(kJumpBackSeconds)) {}

double Clocks::local(Time now) {
  if (!origin_) origin_ = now;
  return in_ticks(now - *origin_, tick_rate_);
}

void Clocks::note_sent(std::uint16_t sequence, Time now, double wait) {
  const double at = local(now);
  sent_[sequence % sent_.size()] = Sent{sequence, at, at - std::min(wait, ticks_in(kJumpForwardSeconds) / 2)};
}

void Clocks::note_snapshot(const SnapshotHeader& header, Time now) {
  fresh_snapshot_ = newest_snapshot_ = header.tick;
  std::optional<Sent>& sent = sent_[header.echo % sent_.size()];
  if (!sent || sent->sequence != header.echo || header.held == kUnknownHold) return;
  uplink_.add(static_cast<double>((header.tick - header.held).count) - sent->due);
  round_trip_.add(std::max(0.0, local(now) - sent->at - std::max(header.held, 0)));
  sent.reset();
}

double Clocks::steered(double clock, double target, double elapsed) const {
  const double pull = (target - clock - elapsed) * std::min(1.0, elapsed / ticks_in(kSteeringSeconds));
  return clock + elapsed + std::clamp(pull, -kMaxStretch * elapsed, kMaxStretch * elapsed);
}

bool Clocks::advance(Time now) {
  const double elapsed = std::max(0.0, local(now) - now_);
  now_ += elapsed;
  // Of a burst of snapshots, only the last shows the true delay.
  if (const std::optional<Tick> tick = std::exchange(fresh_snapshot_, std::nullopt)) {
    downlink_.add(static_cast<double>(tick->count) - now_);
  }
  if (!uplink_.known()) return false;

  // Samples come only from packets, and packets only from predicted ticks. A clock that fell behind the
  // newest snapshot would have nothing to predict, and so could never learn that it was wrong.
  const auto earliest = static_cast<double>(newest_snapshot_.count);
  const double ahead = std::max(earliest, now_ + uplink_.level() + kSpareTicks + 1.5 * uplink_.jitter());
  const double slack = std::min(ticks_in(0.01) + 3 * downlink_.jitter(), ticks_in(kMaxDisplaySlackSeconds));
  const double behind = now_ + downlink_.level() - snapshot_interval_ - slack;
  if (!std::exchange(running_, true)) {
    prediction_ = ahead;
    display_ = behind;
    return true;
  }

  double display = steered(display_, behind, elapsed);
  if (behind - display > ticks_in(kJumpForwardSeconds)) display = behind;
  // Once it has stopped, it waits for its target. Stretching would show guesses for two seconds more.
  display_waits_ = display - behind > (display_waits_ ? elapsed : ticks_in(kJumpForwardSeconds));
  if (display_waits_) display = display_;
  display_ = std::max(display_, std::min(display, static_cast<double>(newest_snapshot_.count) +
                                                      ticks_in(kMaxExtrapolationSeconds)));

  prediction_ = steered(prediction_, ahead, elapsed);
  const bool jumps =
      ahead - prediction_ > ticks_in(kJumpForwardSeconds) || prediction_ - ahead > ticks_in(kJumpBackSeconds);
  prediction_ = jumps ? ahead : std::max(prediction_, earliest);
  return jumps;
}

double Clocks::server() const { return now_ + downlink_.level() + round_trip_.level() / 2; }

}  // namespace foothold
