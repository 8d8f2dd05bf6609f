#include "client/remote/remote_players.hpp"

#include <algorithm>

#include "shared/net/protocol/input_packet.hpp"

namespace foothold {
namespace {

// A room holds 256, and few more are ever on their way out. A hostile server cannot make it keep more.
constexpr std::size_t kMaxPlayers = 2 * kMaxRoomSize;

}  // namespace

void RemotePlayers::ignore(const SlotSet& own) {
  own_ = own;
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    if (own[slot]) vacate(static_cast<Slot>(slot), ClientEvent::Kind::left_room);
  }
}

void RemotePlayers::receive(const Snapshot& snapshot) {
  if (!snapshot.entries.empty())
    slots_.resize(std::max<std::size_t>(slots_.size(), snapshot.entries.back().slot + 1));
  for (const Entry& entry : snapshot.entries) {
    if (own_[entry.slot]) continue;
    if (entry.kind == EntryKind::hidden || entry.kind == EntryKind::departed) {
      vacate(entry.slot,
             entry.kind == EntryKind::hidden ? ClientEvent::Kind::left_view : ClientEvent::Kind::left_room);
      continue;
    }
    RemotePlayer* player =
        entry.kind == EntryKind::keyframe ? player_for(snapshot, entry) : slots_[entry.slot];
    if (player == nullptr) continue;
    player->receive(snapshot, entry);
    if (&entry == &snapshot.entries[snapshot.checked_entry]) player->expect(entry.end, snapshot.checksum);
  }
}

RemotePlayer* RemotePlayers::player_for(const Snapshot& snapshot, const Entry& keyframe) {
  RemotePlayer*& occupant = slots_[keyframe.slot];
  if (occupant != nullptr && occupant->id() == keyframe.player) return occupant;
  vacate(keyframe.slot, ClientEvent::Kind::left_room);

  const auto known = std::find_if(players_.begin(), players_.end(),
                                  [&](const auto& player) { return player->id() == keyframe.player; });
  if (known != players_.end()) {
    std::replace(slots_.begin(), slots_.end(), known->get(), static_cast<RemotePlayer*>(nullptr));
    return occupant = known->get();
  }
  if (players_.size() >= kMaxPlayers) return nullptr;
  players_.push_back(std::make_unique<RemotePlayer>(environment_, snapshot, keyframe, events_, stats_));
  return occupant = players_.back().get();
}

void RemotePlayers::vacate(Slot slot, ClientEvent::Kind departure) {
  if (slots_[slot] != nullptr) slots_[slot]->retire(departure);
  slots_[slot] = nullptr;
}

void RemotePlayers::show(const FrameTime& time) {
  views_.clear();
  for (const std::unique_ptr<RemotePlayer>& player : players_) player->timeline().prefetch();
  for (const std::unique_ptr<RemotePlayer>& player : players_) player->timeline().prefetch_surroundings();
  for (std::unique_ptr<RemotePlayer>& player : players_) {
    if (!player->show(time, views_)) player.reset();
  }
  std::erase(players_, nullptr);
}

void RemotePlayers::remove_all() {
  for (const std::unique_ptr<RemotePlayer>& player : players_) player->report_departure();
}

void RemotePlayers::list_requests(std::vector<Slot>& slots) const {
  slots.clear();
  for (std::size_t slot = 0; slot < slots_.size() && slots.size() < kMaxRequestsPerPacket; ++slot) {
    if (slots_[slot] != nullptr && slots_[slot]->needs_state()) slots.push_back(static_cast<Slot>(slot));
  }
}

}  // namespace foothold
