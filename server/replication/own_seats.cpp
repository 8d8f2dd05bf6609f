#include "server/replication/own_seats.hpp"

namespace foothold {

void OwnSeats::assign(const Party& party, const Roster& roster, Tick now, int history) {
  std::array<Seat, kMaxLocalPlayers> seats{};
  std::size_t count = 0;
  for (const Member& member : party.members) {
    if (!member.slot) continue;
    const Seat* const kept = find(member.seat);
    seats[count++] = kept != nullptr ? *kept : Seat{roster[*member.slot], member.seat, *member.slot};
  }
  only_ = seats[0];
  count_ = count;
  several_ = count > 1 ? std::make_unique<Several>(Several{seats, TickRing<std::size_t>(history)}) : nullptr;
  since_ = now;
}

SlotSet OwnSeats::slots() const {
  SlotSet slots;
  for (const Seat& seat : all()) slots[seat.slot] = true;
  return slots;
}

const OwnSeats::Seat* OwnSeats::choose_among_several(Tick now, bool is_regular) {
  for (std::size_t step = 1; step <= count_; ++step) {
    const std::size_t index = (several_->turn + step) % count_;
    if (!is_regular && !several_->seats[index].player->inputs.is_correction_due()) continue;
    if (is_regular) several_->turn = index;
    return &several_->seats[several_->reported.put(now, index)];
  }
  return nullptr;
}

const OwnSeats::Seat* OwnSeats::reported_at(Tick tick) const {
  if (tick < since_ || count_ == 0) return nullptr;
  if (!several_) return &only_;
  const std::size_t* const index = several_->reported.find(tick);
  return index != nullptr ? &several_->seats[*index] : nullptr;
}

}  // namespace foothold
