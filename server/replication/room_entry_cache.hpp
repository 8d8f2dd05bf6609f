#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "server/players/room_island.hpp"
#include "shared/net/protocol/room_entries.hpp"

namespace foothold {

/// The entries of one tick's snapshots in a room with contact. All clients with the same base get the same
/// bytes, so each is encoded once.
class RoomEntryCache {
 public:
  /// Before a tick's snapshots. `with_aims` is for a room with a game.
  void begin(const RoomIsland& island, Avatars avatars, bool with_aims);
  /// Empty if they are longer than any message. They last until the next call.
  std::optional<Bytes> since(Tick base, bool relays);
  /// The low bits of the room's hash after its final tick.
  std::uint32_t hash();

 private:
  struct Written {
    Tick base;
    bool relays = false;
    Buffer bytes;  // Empty when they were too long.
  };

  const RoomIsland* island_ = nullptr;
  std::vector<std::uint16_t> aims_;
  std::optional<std::uint32_t> hash_;
  std::vector<Written> written_;  // Those from `count_` on only keep their memory.
  std::size_t count_ = 0;
};

}  // namespace foothold
