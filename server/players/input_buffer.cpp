#include "server/players/input_buffer.hpp"

#include <algorithm>

namespace foothold {

InputBuffer::InputBuffer(const RoomRules& rules, Tick now)
    : tick_rate_(rules.tick_rate),
      grace_ticks_(rules.grace_ticks),
      queue_(rules.tick_rate),
      // Only differences of these mean anything. Starting them at the clock lets tests make them wrap.
      late_inputs_(low_bits(now)),
      lost_inputs_(low_bits(now)) {}

void InputBuffer::receive(const InputPacket& packet, Tick now, RoomCounts& counts) {
  const int late = queue_.add(packet, now);
  late_inputs_ = static_cast<std::uint16_t>(late_inputs_ + late);
  counts.late_inputs += late;
}

bool InputBuffer::drive(Avatar& avatar, Tick now, RoomCounts& counts) {
  const Tick next = avatar.final_tick() + 1;
  if (next > now) return false;
  const InputQueue::Waiting* waiting = queue_.find(next);
  if (waiting == nullptr) {
    if (next + grace_ticks_ > now) return false;
    avatar.step(guess(avatar, counts));
    return true;
  }
  guesses_in_a_row_ = 0;
  avatar.view().view_lag = waiting->view_lag;
  if (!avatar.timeline().commands_between(next - 1, next).empty()) note_override(avatar);
  avatar.step(waiting->input);
  if (!waiting->hash) return true;
  const bool differs = *waiting->hash != static_cast<std::uint32_t>(avatar.timeline().hash());
  correction_due_ = correction_due_ || (differs && !mispredicted_);
  mispredicted_ = differs;
  return true;
}

/// The next tick will have a guessed input or a command, which the client cannot have predicted.
void InputBuffer::note_override(const Avatar& avatar) {
  if (!unacknowledged_after_) unacknowledged_after_ = avatar.final_tick();
  last_override_ = avatar.final_tick() + 1;
}

Input InputBuffer::guess(const Avatar& avatar, RoomCounts& counts) {
  note_override(avatar);
  if (queue_.started()) {
    ++lost_inputs_;
    ++counts.lost_inputs;
  }
  guesses_in_a_row_ = std::min(guesses_in_a_row_, tick_rate_) + 1;
  return guessed_input(avatar.pawn().input, guesses_in_a_row_, tick_rate_);
}

void InputBuffer::report(const Avatar& avatar, SnapshotHeader& header) {
  // Twice a second anyway: it confirms the prediction, and carries the counts.
  if (mispredicted_ || correction_due_ || unacknowledged_after_ || !state_sent_ ||
      header.tick - *state_sent_ >= tick_rate_ / 2) {
    header.own = {avatar.pawn().state.character, late_inputs_, lost_inputs_};
    state_sent_ = header.tick;
  }
  header.overridden_after = unacknowledged_after_;
  if (unacknowledged_after_ && avatar.timeline().remembers(*unacknowledged_after_))
    header.overridden_from = avatar.timeline().input_at(*unacknowledged_after_);
  correction_due_ = false;
}

void InputBuffer::acknowledge(Tick final_tick) {
  if (!unacknowledged_after_) return;
  unacknowledged_after_ = std::max(*unacknowledged_after_, final_tick);
  if (*unacknowledged_after_ >= last_override_) unacknowledged_after_.reset();
}

}  // namespace foothold
