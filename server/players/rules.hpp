#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "foothold/ability.hpp"
#include "foothold/contact.hpp"
#include "foothold/error.hpp"
#include "foothold/world.hpp"

namespace foothold {

class Recorder;
class Room;
class RoomHooks;

/// Throws `InputError`, naming `file`, for a world that nobody could enter.
inline void check_playable(const World& world, const std::string& file = {}) {
  if (world.level().spawns.empty())
    throw InputError("spawns", "a level needs a spawn point to be played online", file);
}

/// Throws `InputError` for a world with contact, if its rooms would have more players than it takes.
inline void check_room_size(const World& world, int room_size) {
  if (world.settings().contact.enabled && room_size > static_cast<int>(kMaxContactCharacters))
    throw InputError("room_size", "a room with contact.enabled takes at most 64 players");
}

/// What every room of a server has in common.
struct RoomRules {
  World world;  ///< The one that a room starts with.
  int size;     ///< In players.
  int slots;    ///< For players and then AI.
  int tick_rate;
  int snapshot_rate;
  int grace_ticks;
  std::size_t snapshot_bytes;
  std::optional<Position> half_view;
  bool has_game;  ///< Abilities, hooks or both.
  Abilities abilities;
  std::function<std::unique_ptr<RoomHooks>(Room&)> make_hooks;
  Recorder* recorder = nullptr;
  /// In bytes of memory. A room that lives for days goes on in a new file, so that each one opens quickly.
  std::size_t long_recording = std::size_t{256} << 20;
};

/// Counts that a room's thread keeps, and the server adds up.
struct RoomCounts {
  std::uint64_t player_ticks = 0;
  std::uint64_t snapshots = 0;
  std::uint64_t late_inputs = 0;
  std::uint64_t lost_inputs = 0;

  RoomCounts& operator+=(const RoomCounts& other) {
    player_ticks += other.player_ticks;
    snapshots += other.snapshots;
    late_inputs += other.late_inputs;
    lost_inputs += other.lost_inputs;
    return *this;
  }
};

}  // namespace foothold
