#include "server/room/watcher.hpp"

#include <algorithm>
#include <array>

#include <limits>
#include <utility>

#include "server/room/view.hpp"

namespace foothold {
namespace {

// The owner's guessed inputs are a courtesy, and must leave room for the others.
constexpr std::size_t kMaxOwnBits = 128 * 8;
constexpr std::size_t kStateBits = sizeof(CharacterState) * 8;
// Entries are measured alone; among others, their slots may take this much more to name.
constexpr std::size_t kSlotBits = 17;

}  // namespace

Watcher::Watcher(const RoomRules& rules, Slot own)
    : rules_(rules),
      own_(own),
      max_span_(history_ticks(rules.tick_rate) - 1),
      watches_(rules.slots),
      sent_(max_span_) {
  chosen_.reserve(watches_.size());
}

std::optional<Tick> Watcher::acknowledge(const Acks& acks, Cast cast) {
  if (acks.newest <= acknowledged_ || acks.newest > last_written_ || last_written_ - acks.newest > max_span_)
    return std::nullopt;
  const bool was_common = acks.newest >= common_from_ && acks.newest <= common_until_;
  if (was_common || (complete_since_ && acks.newest >= *complete_since_)) {
    watches_stale_ = true;
    return acknowledged_ = acks.newest;
  }
  if (sent_.find(acks.newest) == nullptr) return std::nullopt;

  settle_acknowledgement(cast);
  SlotSet done;
  Tick tick = acks.newest;
  for (unsigned bits = acks.earlier * 2U + 1; bits != 0 && tick > acknowledged_; bits /= 2, tick = tick - 1) {
    const SlotSet* slots = bits % 2 == 1 ? sent_.find(tick) : nullptr;
    if (slots == nullptr) continue;
    take_acknowledgement(tick, *slots & ~done, cast);
    done |= *slots;
  }
  return acknowledged_ = acks.newest;
}

void Watcher::settle_acknowledgement(Cast cast) {
  if (std::exchange(watches_stale_, false)) take_acknowledgement(*acknowledged_, SlotSet().set(), cast);
}

void Watcher::take_acknowledgement(Tick tick, const SlotSet& slots, Cast cast) {
  if (slots.none()) return;
  for (std::size_t slot = 0; slot < watches_.size(); ++slot) {
    Watch& watch = watches_[slot];
    if (!slots[slot] || tick < watch.since || slot == own_) continue;
    if (watch.phase >= Phase::hiding) watch.phase = Phase::unseen;
    if (watch.phase == Phase::unseen || cast[slot] == nullptr || cast[slot]->serial() != watch.serial)
      continue;
    watch.phase = Phase::shown;
    watch.base = cast[slot]->final_tick_at(tick);
  }
}

void Watcher::resend(Slot slot) {
  // A keyframe that is on its way will do, unless it has already been had.
  if (slot >= watches_.size() || watches_[slot].since > acknowledged_) return;
  watches_[slot].serial = 0;
  complete_since_.reset();
}

void Watcher::skip(Tick now) {
  last_written_ = now;
  sent_.put(now, {});
  complete_since_.reset();
}

/// Brings a watch up to date. True if the client should hear of that slot.
bool Watcher::review(Watch& watch, const Avatar* avatar, Position eye, Tick now) const {
  const bool seen = watch.phase == Phase::entering || watch.phase == Phase::shown;
  if (avatar == nullptr || !is_in_view(rules_, avatar->position(), eye, seen)) {
    if (seen) {
      watch.phase = avatar != nullptr && avatar->serial() == watch.serial ? Phase::hiding : Phase::departing;
      watch.since = now;
    }
    return watch.phase != Phase::unseen;
  }
  if (!seen || avatar->serial() != watch.serial || now - watch.base > max_span_) {
    watch = {avatar->serial(), avatar->final_tick(), now, seen ? watch.last_sent : now - 1, Phase::entering};
  }
  return watch.phase == Phase::entering || watch.base < avatar->final_tick();
}

void Watcher::write_entry(Slot slot, Cast cast, SnapshotWriter& writer) const {
  const Watch& watch = watches_[slot];
  if (watch.phase >= Phase::hiding) {
    writer.add_absence(slot, watch.phase == Phase::hiding ? EntryKind::hidden : EntryKind::departed);
    return;
  }
  if (watch.phase == Phase::shown) {
    cast[slot]->write_inputs(writer, slot, watch.base);
  } else {
    cast[slot]->write_keyframe(writer, slot, watch.base);
  }
}

void Watcher::write_entries(const SnapshotHeader& header, Cast cast, SnapshotWriter& writer) const {
  writer.start(header);
  for (const Slot slot : chosen_) write_entry(slot, cast, writer);
}

/// The bits of an entry, without those that name its slot.
std::size_t Watcher::measure(Slot slot, const SnapshotHeader& header, Cast cast,
                             SnapshotWriter& writer) const {
  writer.start(header);
  writer.add_absence(slot, EntryKind::hidden);
  const std::size_t naming = writer.size_in_bits();
  writer.start(header);
  write_entry(slot, cast, writer);
  return writer.size_in_bits() + SnapshotWriter::kAbsenceBits - naming;
}

/// Of equally urgent entries, the cheap go first.
void Watcher::trim_to_budget(const SnapshotHeader& header, Cast cast, SnapshotWriter& writer) {
  struct Claim {
    double urgency;
    std::size_t bits;
    Slot slot;
  };
  std::array<Claim, kMaxRoomSize> room;
  const std::span<Claim> claims(room.data(), chosen_.size());
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const Slot slot = chosen_[i];
    Watch& watch = watches_[slot];
    std::size_t bits = measure(slot, header, cast, writer);
    const std::size_t state_bits = kStateBits + (rules_.has_game ? kMaxGameStateBits / 2 : 0);
    if (slot != own_ && bits > (watch.phase == Phase::shown ? state_bits : 2 * state_bits)) {
      watch = {watch.serial, cast[slot]->final_tick(), header.tick, watch.last_sent, Phase::entering};
      bits = measure(slot, header, cast, writer);
    }
    const Position eye = cast[own_]->position();
    const double urgency =
        urgency_of(header.tick - watch.last_sent, cast[slot] == nullptr ? eye : cast[slot]->position(), eye) /
        static_cast<double>(bits + kSlotBits);
    claims[i] = {slot == own_ ? std::numeric_limits<double>::max() : urgency, bits, slot};
  }
  // A game's commands can make the own entry large in every snapshot, so now and then it gives way.
  const auto starves = [&](const Claim& claim) {
    return header.tick - watches_[claim.slot].last_sent > rules_.tick_rate / 4;
  };
  if (rules_.has_game && snapshots_ % 4 == 0 && std::any_of(claims.begin(), claims.end(), starves)) {
    for (Claim& claim : claims) claim.urgency = claim.slot == own_ ? 0 : claim.urgency;
  }
  std::sort(claims.begin(), claims.end(), [](const Claim& a, const Claim& b) {
    return a.urgency != b.urgency ? a.urgency > b.urgency : a.slot < b.slot;
  });

  writer.start(header);
  const std::size_t budget = (rules_.snapshot_bytes - writer.size_in_bytes() - 1) * 8;
  std::size_t spent = 0;
  chosen_.clear();
  for (const Claim& claim : claims) {
    const std::size_t count = chosen_.size() + 1;
    // Naming a slot takes one bit, and at most two more for each slot skipped.
    const std::size_t naming = std::min(count * kSlotBits, count + 2 * (watches_.size() - count));
    if (spent + claim.bits + naming > budget) continue;
    spent += claim.bits;
    chosen_.push_back(claim.slot);
  }
  std::sort(chosen_.begin(), chosen_.end());
}

void Watcher::write(SnapshotHeader header, Cast cast, CommonEntries& common, SnapshotWriter& writer,
                    Buffer& message) {
  const Tick now = header.tick;
  const Tick previous = std::exchange(last_written_, now);
  header.usual_span =
      acknowledged_ ? static_cast<int>(std::min<std::int64_t>(now - *acknowledged_, max_span_)) : 0;
  const bool ordinary =
      is_in_step() && !header.guessed_after && header.usual_span + rules_.grace_ticks < max_span_;
  if (ordinary && common.write(header, rules_.snapshot_bytes, cast, writer, message)) {
    if (common_until_ != previous) common_from_ = now;
    common_until_ = now;
    appetite_ = message.size() - std::min(message.size(), envelope_bytes(header));
    return;
  }
  settle_acknowledgement(cast);
  write_tailored(header, cast, writer, message);
}

void Watcher::write_tailored(const SnapshotHeader& header, Cast cast, SnapshotWriter& writer,
                             Buffer& message) {
  const Tick now = header.tick;
  const std::optional<Tick> own_base = header.guessed_after;
  if (own_base) watches_[own_] = {0, *own_base, now, now, Phase::shown};
  const bool tells_guesses =
      own_base && now - *own_base <= max_span_ &&
      measure(own_, header, cast, writer) <= kMaxOwnBits + (rules_.has_game ? kMaxGameStateBits : 0);

  chosen_.clear();
  const Position eye = cast[own_]->position();
  for (std::size_t slot = 0; slot < watches_.size(); ++slot) {
    const bool wanted = slot == own_ ? tells_guesses : review(watches_[slot], cast[slot], eye, now);
    if (wanted) chosen_.push_back(static_cast<Slot>(slot));
    if (slot != own_ && watches_[slot].since == now) complete_since_.reset();
  }
  write_entries(header, cast, writer);
  appetite_ = writer.size_in_bits() / 8;
  if (writer.size_in_bytes() > rules_.snapshot_bytes) {
    trim_to_budget(header, cast, writer);
    write_entries(header, cast, writer);
    complete_since_.reset();
  } else if (!complete_since_ && !rules_.half_view) {
    complete_since_ = now;
  }

  SlotSet& sent = sent_.put(now, {});
  for (const Slot slot : chosen_) {
    sent[slot] = true;
    watches_[slot].last_sent = now;
  }
  // One entry in turn is checked, so a client that disagrees knows about whom.
  const std::size_t checked = chosen_.empty() ? 0 : snapshots_++ % chosen_.size();
  const bool checkable = !chosen_.empty() && watches_[chosen_[checked]].phase < Phase::hiding;
  writer.finish(checked, checkable ? checksum_of(cast[chosen_[checked]]->hash()) : 0, message);
}

}  // namespace foothold
