#include "server/replication/character_replicator.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>

namespace foothold {
namespace {

// A client can do without the list of its overridden inputs, so that must leave room for the other
// characters.
constexpr std::size_t kMaxOwnBits = 128 * 8;
constexpr std::size_t kStateBits = sizeof(StateCore) * 8;
// Entries are measured alone; among others, their slots may take this much more to name.
constexpr std::size_t kSlotBits = 17;

}  // namespace

CharacterReplicator::CharacterReplicator(ReplicationContext& context)
    : context_(context),
      rules_(context.rules),
      avatars_(context.roster.avatars()),
      max_span_(history_ticks(rules_.tick_rate) - 1),
      copies_(rules_.slots),
      sent_(max_span_) {
  chosen_.reserve(copies_.size());
}

void CharacterReplicator::set_owned(const SlotSet& owned) {
  for (std::size_t slot = 0; slot < copies_.size(); ++slot) {
    if (owned[slot] != owned_[slot]) copies_[slot] = {};
  }
  owned_ = owned;
  complete_since_.reset();
}

void CharacterReplicator::notice_roster_changes() {
  const std::uint64_t version = context_.roster.version();
  if (std::exchange(roster_version_, version) != version) complete_since_.reset();
}

std::optional<Tick> CharacterReplicator::acknowledge(const Acks& acks) {
  notice_roster_changes();
  if (acks.newest <= acknowledged_ || acks.newest > last_written_ || last_written_ - acks.newest > max_span_)
    return std::nullopt;
  const bool was_common = acks.newest >= common_from_ && acks.newest <= common_until_;
  if (was_common || (complete_since_ && acks.newest >= *complete_since_)) {
    copies_stale_ = true;
    return acknowledged_ = acks.newest;
  }
  if (sent_.find(acks.newest) == nullptr) return std::nullopt;

  refresh_copies();
  SlotSet done;
  Tick tick = acks.newest;
  for (unsigned bits = acks.earlier * 2U + 1; bits != 0 && tick > acknowledged_; bits /= 2, tick = tick - 1) {
    const SlotSet* slots = bits % 2 == 1 ? sent_.find(tick) : nullptr;
    if (slots == nullptr) continue;
    take_acknowledgement(tick, *slots & ~done);
    done |= *slots;
  }
  return acknowledged_ = acks.newest;
}

void CharacterReplicator::refresh_copies() {
  if (std::exchange(copies_stale_, false)) take_acknowledgement(*acknowledged_, SlotSet().set());
}

void CharacterReplicator::take_acknowledgement(Tick tick, const SlotSet& slots) {
  if (slots.none()) return;
  for (std::size_t slot = 0; slot < copies_.size(); ++slot) {
    ClientCopy& copy = copies_[slot];
    if (!slots[slot] || tick < copy.since || owned_[slot]) continue;
    if (copy.phase >= Phase::hiding) copy.phase = Phase::unseen;
    if (copy.phase == Phase::unseen || avatars_[slot] == nullptr || avatars_[slot]->serial() != copy.serial)
      continue;
    copy.phase = Phase::shown;
    copy.base = avatars_[slot]->final_tick_at(tick);
  }
}

void CharacterReplicator::resend(Slot slot) {
  // A keyframe that has been sent and not yet acknowledged will do.
  if (slot >= copies_.size() || copies_[slot].since > acknowledged_) return;
  copies_[slot].serial = 0;
  complete_since_.reset();
}

/// Moves a copy on to the phase that it should be in. True if the slot needs an entry.
bool CharacterReplicator::review(ClientCopy& copy, const Avatar* avatar, const Viewpoints& view,
                                 Tick now) const {
  const bool seen = copy.phase == Phase::entering || copy.phase == Phase::shown;
  if (avatar == nullptr || !view.has_in_view(rules_, avatar->position(), seen)) {
    if (seen) {
      copy.phase = avatar != nullptr && avatar->serial() == copy.serial ? Phase::hiding : Phase::departing;
      copy.since = now;
    }
    return copy.phase != Phase::unseen;
  }
  if (!seen || avatar->serial() != copy.serial || now - copy.base > max_span_) {
    copy = {avatar->serial(), avatar->final_tick(), now, seen ? copy.last_sent : now - 1, Phase::entering};
  }
  return copy.phase == Phase::entering || copy.base < avatar->final_tick();
}

void CharacterReplicator::write_entry(Slot slot) const {
  const ClientCopy& copy = copies_[slot];
  if (copy.phase >= Phase::hiding) {
    context_.writer.add_absence(slot, copy.phase == Phase::hiding ? EntryKind::hidden : EntryKind::departed);
    return;
  }
  if (copy.phase == Phase::shown) {
    avatars_[slot]->write_inputs(context_.writer, slot, copy.base);
  } else {
    avatars_[slot]->write_keyframe(context_.writer, slot, copy.base);
  }
}

void CharacterReplicator::write_entries(const SnapshotHeader& header) const {
  context_.writer.start(header);
  for (const Slot slot : chosen_) write_entry(slot);
}

/// The bits of an entry, without those that name its slot.
std::size_t CharacterReplicator::measure(Slot slot, const SnapshotHeader& header) const {
  context_.writer.start(header);
  context_.writer.add_absence(slot, EntryKind::hidden);
  const std::size_t naming = context_.writer.size_in_bits();
  context_.writer.start(header);
  write_entry(slot);
  return context_.writer.size_in_bits() + SnapshotWriter::kAbsenceBits - naming;
}

/// Keeps the entries with the highest priority for their size.
void CharacterReplicator::trim_to_budget(const SnapshotHeader& header, const Viewpoints& view) {
  struct Candidate {
    double priority;
    std::size_t bits;
    Slot slot;
  };
  std::array<Candidate, kMaxRoomSize> room;
  const std::span<Candidate> candidates(room.data(), chosen_.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Slot slot = chosen_[i];
    ClientCopy& copy = copies_[slot];
    std::size_t bits = measure(slot, header);
    const std::size_t state_bits = kStateBits + (rules_.has_game ? kMaxGameStateBits / 2 : 0);
    // A long list of inputs may cost more than a fresh keyframe.
    if (!owned_[slot] && bits > (copy.phase == Phase::shown ? state_bits : 2 * state_bits)) {
      copy = {copy.serial, avatars_[slot]->final_tick(), header.tick, copy.last_sent, Phase::entering};
      bits = measure(slot, header);
    }
    const double priority =
        view.priority_of(header.tick - copy.last_sent,
                         avatars_[slot] == nullptr ? view.first() : avatars_[slot]->position()) /
        static_cast<double>(bits + kSlotBits);
    candidates[i] = {owned_[slot] ? std::numeric_limits<double>::max() : priority, bits, slot};
  }
  // A game's commands can make the own entry large in every snapshot, so now and then it gives way.
  const auto starves = [&](const Candidate& candidate) {
    return header.tick - copies_[candidate.slot].last_sent > rules_.tick_rate / 4;
  };
  if (rules_.has_game && snapshots_ % 4 == 0 && std::any_of(candidates.begin(), candidates.end(), starves)) {
    for (Candidate& candidate : candidates)
      candidate.priority = owned_[candidate.slot] ? 0 : candidate.priority;
  }
  std::sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
    return a.priority != b.priority ? a.priority > b.priority : a.slot < b.slot;
  });

  context_.writer.start(header);
  const std::size_t budget = (rules_.snapshot_bytes - context_.writer.size_in_bytes() - 1) * 8;
  std::size_t spent = 0;
  chosen_.clear();
  for (const Candidate& candidate : candidates) {
    const std::size_t count = chosen_.size() + 1;
    // Naming a slot takes one bit, and at most two more for each slot skipped.
    const std::size_t naming = std::min(count * kSlotBits, count + 2 * (copies_.size() - count));
    if (spent + candidate.bits + naming > budget) continue;
    spent += candidate.bits;
    chosen_.push_back(candidate.slot);
  }
  std::sort(chosen_.begin(), chosen_.end());
}

void CharacterReplicator::write(SnapshotHeader header, Slot own, const Viewpoints& view, Buffer& message) {
  const Tick now = header.tick;
  notice_roster_changes();
  const Tick previous = std::exchange(last_written_, now);
  header.usual_span =
      acknowledged_ ? static_cast<int>(std::min<std::int64_t>(now - *acknowledged_, max_span_)) : 0;
  const bool ordinary =
      is_up_to_date() && !header.overridden_after && header.usual_span + rules_.grace_ticks < max_span_;
  if (ordinary && context_.common.write(header, rules_.snapshot_bytes, avatars_, context_.writer, message)) {
    if (common_until_ != previous) common_from_ = now;
    common_until_ = now;
    wanted_bytes_ = message.size() - std::min(message.size(), envelope_bytes(header));
    return;
  }
  refresh_copies();
  write_tailored(header, own, view, message);
}

void CharacterReplicator::write_tailored(const SnapshotHeader& header, Slot own, const Viewpoints& view,
                                         Buffer& message) {
  const Tick now = header.tick;
  const std::optional<Tick> own_base = header.overridden_after;
  if (own_base) copies_[own] = {0, *own_base, now, now, Phase::shown};
  const bool lists_overrides =
      own_base && now - *own_base <= max_span_ &&
      measure(own, header) <= kMaxOwnBits + (rules_.has_game ? kMaxGameStateBits : 0);

  chosen_.clear();
  for (std::size_t slot = 0; slot < copies_.size(); ++slot) {
    const bool wanted =
        owned_[slot] ? slot == own && lists_overrides : review(copies_[slot], avatars_[slot], view, now);
    if (wanted) chosen_.push_back(static_cast<Slot>(slot));
    if (!owned_[slot] && copies_[slot].since == now) complete_since_.reset();
  }
  write_entries(header);
  wanted_bytes_ = context_.writer.size_in_bits() / 8;
  if (context_.writer.size_in_bytes() > rules_.snapshot_bytes) {
    trim_to_budget(header, view);
    write_entries(header);
    complete_since_.reset();
  } else if (!complete_since_ && !rules_.half_view) {
    complete_since_ = now;
  }

  SlotSet& sent = sent_.put(now, {});
  for (const Slot slot : chosen_) {
    sent[slot] = true;
    copies_[slot].last_sent = now;
  }
  // One entry in turn is checked, so a client that disagrees knows about whom.
  const std::size_t checked = chosen_.empty() ? 0 : snapshots_++ % chosen_.size();
  const bool checkable = !chosen_.empty() && copies_[chosen_[checked]].phase < Phase::hiding;
  context_.writer.finish(checked, checkable ? checksum_of(avatars_[chosen_[checked]]->timeline().hash()) : 0,
                         message);
}

}  // namespace foothold
