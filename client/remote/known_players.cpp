#include "client/remote/known_players.hpp"

#include <algorithm>
#include <utility>

namespace foothold {

void KnownPlayers::take(const RosterChanges& changes) {
  while (changes.is_fresh && !by_slot_.empty()) vacate(by_slot_.begin()->first);
  for (const auto& [slot, player, name] : changes.entries) {
    vacate(slot);
    if (player) by_slot_[slot] = {*player, name};
  }
  list_.clear();
  for (const auto& [slot, player] : by_slot_) list_.push_back(player);
}

void KnownPlayers::vacate(Slot slot) {
  auto gone = by_slot_.extract(slot);
  if (gone.empty() || gone.mapped().name.empty()) return;
  departed_.push_front(std::move(gone.mapped()));
  if (departed_.size() > kMaxRoomSize) departed_.pop_back();
}

const RoomPlayer* KnownPlayers::find(PlayerId id) const {
  const auto found =
      std::find_if(list_.begin(), list_.end(), [id](const RoomPlayer& each) { return each.id == id; });
  return found == list_.end() ? nullptr : &*found;
}

std::string_view KnownPlayers::name_of(PlayerId id) const {
  if (const RoomPlayer* present = find(id)) return present->name;
  const auto found = std::find_if(departed_.begin(), departed_.end(),
                                  [id](const RoomPlayer& each) { return each.id == id; });
  return found == departed_.end() ? std::string_view() : found->name;
}

}  // namespace foothold
