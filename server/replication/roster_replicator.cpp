#include "server/replication/roster_replicator.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace foothold {
namespace {

std::vector<Buffer> in_messages(std::span<const RosterChanges::Entry> entries, bool is_fresh) {
  std::vector<Buffer> messages;
  while (!entries.empty() || is_fresh) {
    const auto part = entries.first(std::min(entries.size(), kRosterEntriesPerMessage));
    messages.push_back(encode(RosterChanges{std::exchange(is_fresh, false), {part.begin(), part.end()}}));
    entries = entries.subspan(part.size());
  }
  return messages;
}

}  // namespace

std::vector<Buffer> RosterReplicator::whole() const {
  std::vector<RosterChanges::Entry> taken;
  std::copy_if(told_.begin(), told_.end(), std::back_inserter(taken),
               [](const RosterChanges::Entry& entry) { return entry.player.has_value(); });
  return in_messages(taken, true);
}

std::vector<Buffer> RosterReplicator::changes(const Roster& roster) {
  if (std::exchange(version_, roster.version()) == roster.version()) return {};
  std::vector<RosterChanges::Entry> changed;
  for (std::size_t index = 0; index < roster.avatars().size(); ++index) {
    const auto slot = static_cast<Slot>(index);
    RosterChanges::Entry entry{slot};
    if (index == told_.size()) told_.push_back(entry);
    // A game may make and remove nameless AI by the hundred.
    if (roster.avatars()[slot] != nullptr && !(roster.is_ai(slot) && roster[slot]->name.empty()))
      entry = {slot, roster[slot]->id, roster[slot]->name};
    if (std::exchange(told_[slot], entry) != entry) changed.push_back(std::move(entry));
  }
  return in_messages(changed, false);
}

}  // namespace foothold
