#include "server/room/pilot.hpp"

#include <algorithm>

namespace foothold {

Pilot::Pilot(const RoomRules& rules)
    : tick_rate_(rules.tick_rate), grace_ticks_(rules.grace_ticks), queue_(rules.tick_rate) {}

bool Pilot::receive(const InputPacket& packet, Tick now, RoomCounts& counts) {
  if (sequence_ && ahead_of(packet.sequence, *sequence_) <= 0) return false;
  // Only differences of these mean anything. Starting them at the clock lets tests make them wrap.
  if (!sequence_) late_inputs_ = lost_inputs_ = low_bits(now);
  sequence_ = packet.sequence;
  arrival_ = now;
  const int late = queue_.add(packet, now);
  late_inputs_ = static_cast<std::uint16_t>(late_inputs_ + late);
  counts.late_inputs += late;
  return true;
}

void Pilot::drive(Avatar& avatar, Tick now, RoomCounts& counts) {
  while (avatar.final_tick() < now) {
    const Tick next = avatar.final_tick() + 1;
    const InputQueue::Waiting* waiting = queue_.find(next);
    if (waiting == nullptr) {
      if (next + grace_ticks_ > now) break;
      avatar.step(guess(avatar, counts));
      continue;
    }
    guesses_in_a_row_ = 0;
    avatar.step(waiting->input);
    if (!waiting->hash) continue;
    const bool disagrees = *waiting->hash != static_cast<std::uint32_t>(hash_of(avatar.latest().state));
    news_ = news_ || (disagrees && !disagrees_);
    disagrees_ = disagrees;
  }
  avatar.note_progress(now);
}

Input Pilot::guess(const Avatar& avatar, RoomCounts& counts) {
  if (!untold_after_) untold_after_ = avatar.final_tick();
  last_guess_ = avatar.final_tick() + 1;
  if (queue_.started()) {
    ++lost_inputs_;
    ++counts.lost_inputs;
  }
  guesses_in_a_row_ = std::min(guesses_in_a_row_, tick_rate_) + 1;
  return guessed_input(avatar.latest().input, guesses_in_a_row_, tick_rate_);
}

SnapshotHeader Pilot::report(const Avatar& avatar, Tick now) {
  SnapshotHeader header{now, sequence_.value_or(0),
                        static_cast<int>(std::min<std::int64_t>(now - arrival_, kUnknownHold)),
                        avatar.final_tick()};
  // Twice a second anyway: it confirms the prediction, and carries the counts.
  if (disagrees_ || news_ || untold_after_ || !state_sent_ || now - *state_sent_ >= tick_rate_ / 2) {
    header.own = {avatar.latest().state, late_inputs_, lost_inputs_};
    state_sent_ = now;
  }
  header.guessed_after = untold_after_;
  news_ = false;
  return header;
}

void Pilot::acknowledge(Tick final_tick) {
  if (!untold_after_) return;
  untold_after_ = std::max(*untold_after_, final_tick);
  if (*untold_after_ >= last_guess_) untold_after_.reset();
}

}  // namespace foothold
