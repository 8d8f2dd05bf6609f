#pragma once

#include <deque>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "foothold/client.hpp"
#include "shared/net/protocol/control.hpp"

namespace foothold {

/// Who is in the room and what they are called, whether or not they are in view.
class KnownPlayers {
 public:
  void take(const RosterChanges& changes);

  /// In the order of their slots.
  [[nodiscard]] std::span<const RoomPlayer> all() const { return list_; }
  [[nodiscard]] const RoomPlayer* find(PlayerId id) const;
  [[nodiscard]] std::string_view name_of(PlayerId id) const;

 private:
  void vacate(Slot slot);

  std::map<Slot, RoomPlayer> by_slot_;
  std::vector<RoomPlayer> list_;
  std::deque<RoomPlayer>
      departed_;  // Newest first. A character is still drawn for a moment after it has left.
};

}  // namespace foothold
