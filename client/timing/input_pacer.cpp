#include "client/timing/input_pacer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace foothold {
namespace {

constexpr double kLossGain = 1.0 / 64;  // One loss alone is under `kSomeLoss`.
constexpr double kSomeLoss = 0.02;
constexpr double kMuchLoss = 0.05;

bool has_press(Input before, Input after) {
  return (after.jump && !before.jump) || (after.dash && !before.dash) || (after.grab && !before.grab) ||
         (after.buttons & ~before.buttons) != 0;
}

}  // namespace

void LossEstimate::note_snapshot(Tick tick, bool lacked_input) {
  const Tick before = std::exchange(newest_, tick).value_or(tick - 1);
  const auto lost = static_cast<double>(schedule_.count_between(before, tick - 1));
  if (lost > 0) share_ = 1 - (1 - share_) * std::pow(1 - kLossGain, lost);
  if (schedule_.is_due(tick)) share_ += ((lacked_input ? 1 : 0) - share_) * kLossGain;
  if (share_ < 1e-6) share_ = 0;  // Or it would decay into denormals, which are slow.
}

void InputPacer::note_tick(Tick tick, Input input, std::uint64_t digest) {
  const Input before = std::exchange(last_input_, input);
  if (has_press(before, input)) last_press_ = tick;
  if (input != before) last_change_ = tick;
  if (std::exchange(last_digest_, digest) != digest || input != before) last_motion_ = tick;
}

std::optional<int> InputPacer::take_turn(Tick first_new, Tick present, double loss, bool is_urgent) {
  // At the start, or when the clock has gone back.
  if (!sent_ || first_new <= *sent_) {
    sent_ = steady_after_ = last_press_ = last_change_ = last_motion_ = present;
    return 0;
  }
  const std::int64_t waited = present - *sent_ - 1;
  const std::int64_t snapshots = schedule_.count_between(*sent_, present);
  const bool is_resting = present - last_motion_ > schedule_.tick_rate && loss < kSomeLoss;
  // What is left of the grace must hold further packets, in case this one is lost.
  const bool is_due = is_resting ? snapshots > 1 || waited >= (grace_ticks_ - 1) / 2
                                 : snapshots > 0 || waited >= grace_ticks_ / 4;
  const bool is_wanted =
      is_urgent || last_press_ > *sent_ || loss >= kMuchLoss || (loss >= kSomeLoss && last_change_ >= *sent_);
  if (is_resting) steady_after_ = present;
  if (!is_due && !is_wanted) return std::nullopt;
  const bool has_held_back = first_new > *sent_ + 1;
  sent_ = present;
  return has_held_back ? static_cast<int>(waited) : 0;
}

}  // namespace foothold
