#include "server/room/pilot.hpp"

#include <algorithm>

namespace foothold {

Pilot::Pilot(const RoomRules& rules)
    : tick_rate_(rules.tick_rate), grace_ticks_(rules.grace_ticks), queue_(rules.tick_rate) {}

bool Pilot::receive(const InputPacket& packet, Tick now, Tick arrival, RoomCounts& counts) {
  if (sequence_ && ahead_of(packet.sequence, *sequence_) <= 0) return false;
  // Only differences of these mean anything. Starting them at the clock lets tests make them wrap.
  if (!sequence_) late_inputs_ = lost_inputs_ = low_bits(now);
  sequence_ = packet.sequence;
  arrival_ = arrival;
  const int late = queue_.add(packet, now);
  late_inputs_ = static_cast<std::uint16_t>(late_inputs_ + late);
  counts.late_inputs += late;
  return true;
}

bool Pilot::drive(Avatar& avatar, Tick now, RoomCounts& counts) {
  const Tick next = avatar.final_tick() + 1;
  if (next > now) return false;
  const InputQueue::Waiting* waiting = queue_.find(next);
  if (waiting == nullptr) {
    if (next + grace_ticks_ > now) return false;
    avatar.step(guess(avatar, counts));
    return true;
  }
  guesses_in_a_row_ = 0;
  if (GameSide* game = avatar.game()) {
    game->gaze.view_lag = waiting->view_lag;
    if (avatar.has_orders()) note_untold(avatar);
  }
  avatar.step(avatar.game() != nullptr ? waiting->input : without_game(waiting->input));
  if (!waiting->hash) return true;
  const bool disagrees = *waiting->hash != static_cast<std::uint32_t>(avatar.hash());
  news_ = news_ || (disagrees && !disagrees_);
  disagrees_ = disagrees;
  return true;
}

/// The client cannot know how the next tick goes until it is told.
void Pilot::note_untold(const Avatar& avatar) {
  if (!untold_after_) untold_after_ = avatar.final_tick();
  last_untold_ = avatar.final_tick() + 1;
}

Input Pilot::guess(const Avatar& avatar, RoomCounts& counts) {
  note_untold(avatar);
  if (queue_.started()) {
    ++lost_inputs_;
    ++counts.lost_inputs;
  }
  guesses_in_a_row_ = std::min(guesses_in_a_row_, tick_rate_) + 1;
  return guessed_input(avatar.latest().input, guesses_in_a_row_, tick_rate_);
}

SnapshotHeader Pilot::timing(const Avatar& avatar, Tick now) const {
  return {now, sequence_.value_or(0), static_cast<int>(std::min<std::int64_t>(now - arrival_, kUnknownHold)),
          avatar.final_tick()};
}

SnapshotHeader Pilot::report(const Avatar& avatar, Tick now) {
  SnapshotHeader header = timing(avatar, now);
  // Twice a second anyway: it confirms the prediction, and carries the counts.
  if (disagrees_ || news_ || untold_after_ || !state_sent_ || now - *state_sent_ >= tick_rate_ / 2) {
    header.own = {avatar.latest().state, late_inputs_, lost_inputs_};
    state_sent_ = now;
  }
  header.guessed_after = untold_after_;
  if (const Avatar::Moment* from = untold_after_ ? avatar.at(*untold_after_) : nullptr)
    header.guessed_from = from->input;
  news_ = false;
  return header;
}

void Pilot::acknowledge(Tick final_tick) {
  if (!untold_after_) return;
  untold_after_ = std::max(*untold_after_, final_tick);
  if (*untold_after_ >= last_untold_) untold_after_.reset();
}

}  // namespace foothold
