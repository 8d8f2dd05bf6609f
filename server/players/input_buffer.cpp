#include "server/players/input_buffer.hpp"

#include <algorithm>
#include <utility>

namespace foothold {

InputBuffer::InputBuffer(const RoomRules& rules, Tick now)
    : tick_rate_(rules.tick_rate),
      grace_ticks_(rules.grace_ticks),
      queue_(rules.tick_rate),
      // Only differences of these mean anything. Starting them at the clock lets tests make them wrap.
      late_inputs_(low_bits(now)),
      lost_inputs_(low_bits(now)),
      has_game_(rules.has_game) {}

void InputBuffer::receive(const InputPacket& packet, Tick now, RoomCounts& counts) {
  const int late = queue_.add(packet, now);
  late_inputs_ = static_cast<std::uint16_t>(late_inputs_ + late);
  counts.late_inputs += late;
  has_news_ = has_news_ || late > 0;
}

bool InputBuffer::drive(Avatar& avatar, Tick now, RoomCounts& counts) {
  const Tick next = avatar.final_tick() + 1;
  if (next > now) return false;
  const InputQueue::Waiting* waiting = queue_.find(next);
  queue_.release(waiting != nullptr ? next : next - 1);
  if (waiting == nullptr) {
    if (next + grace_ticks_ > now) return false;
    note_override(avatar);
    avatar.step(guess(avatar.pawn().input, counts));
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

/// The whole room waits for a late input, so it stops waiting for a player who is late most of the time.
bool InputBuffer::is_awaited(Tick now) {
  if (!queue_.started()) return false;
  const float late = queue_.find(now) == nullptr ? 1 : 0;
  late_share_ += (late - late_share_) * std::min(1.0F, 4 / static_cast<float>(tick_rate_));
  if (late_share_ < 0.001F) late_share_ = 0;  // Or it would decay into denormals, which are slow.
  mostly_late_for_ = late_share_ > 0.5F ? std::min(mostly_late_for_, tick_rate_) + 1 : 0;
  return mostly_late_for_ <= tick_rate_ / 2;
}

void InputBuffer::commit(CommittedInputs& inputs, Slot slot, Tick now, RoomCounts& counts) {
  const Tick guess_through = is_awaited(now) ? now - grace_ticks_ : now;
  // One whose inputs all miss their ticks can still play, a little late.
  const InputQueue::Waiting* missed =
      std::exchange(has_news_, false) ? queue_.newest_by(inputs.through(slot)) : nullptr;
  if (missed != nullptr && inputs.through(slot) < guess_through) {
    guesses_in_a_row_ = 0;
    inputs.commit(slot, as_simulated(guess(missed->input, counts), has_game_));
  }
  for (Tick next = inputs.through(slot) + 1; next <= now + tick_rate_ / 10; ++next) {
    queue_.release(next - 1);
    if (const InputQueue::Waiting* waiting = queue_.find(next)) {
      guesses_in_a_row_ = 0;
      inputs.commit(slot, as_simulated(waiting->input, has_game_));
    } else if (next <= guess_through) {
      inputs.commit(slot, guess(inputs.last(slot), counts));
    } else {
      return;
    }
  }
}

/// The next tick will have a guessed input or a command, which the client cannot have predicted.
void InputBuffer::note_override(const Avatar& avatar) {
  if (!unacknowledged_after_) unacknowledged_after_ = avatar.final_tick();
  last_override_ = avatar.final_tick() + 1;
}

Input InputBuffer::guess(Input last, RoomCounts& counts) {
  if (queue_.started()) {
    ++lost_inputs_;
    ++counts.lost_inputs;
  }
  guesses_in_a_row_ = std::min(guesses_in_a_row_, tick_rate_) + 1;
  return guessed_input(last, guesses_in_a_row_, tick_rate_);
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
