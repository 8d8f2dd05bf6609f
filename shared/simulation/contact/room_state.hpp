#pragma once

#include <cstdint>
#include <vector>

#include "foothold/contact.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "shared/simulation/world/machine_state.hpp"

namespace foothold {

/// All that a room with contact remembers from one tick to the next, besides its characters' own states.
struct RoomState {
  /// Makes space for the most that it can hold, so that neither a tick nor a copy into it allocates.
  void reserve();
  [[nodiscard]] bool is_present(std::size_t pawn) const { return players[pawn] != PlayerId::none; }
  /// All zero when the room keeps none.
  [[nodiscard]] const RoomData& game_data() const;

  std::vector<PlayerId> players{};  ///< By pawn. `none` marks an empty one, whose state is `FullState{}`.
  std::vector<Crate> crates{};
  std::vector<Projectile> projectiles{};
  MachineState machinery{};
  std::uint64_t random = 0;
  std::vector<RoomData> data{};  ///< One if the game has a `room_tick`, and otherwise none.

  friend bool operator==(const RoomState&, const RoomState&) = default;
};

/// A whole room with contact, after a tick: what a newcomer or a recording starts from.
struct Keyframe {
  Tick tick;
  // One for each of `room.players`:
  std::vector<FullState> states{};
  std::vector<Input> inputs{};  ///< Of that tick.
  RoomState room{};

  friend bool operator==(const Keyframe&, const Keyframe&) = default;
};

/// An event that is not of a character's own move: a projectile's hit, or one from `RoomTick::emit`.
struct RoomEvent {
  PlayerId player = PlayerId::none;
  Event event;
};

/// The same on every platform.
std::uint64_t hash_of(const RoomState& room);
/// Whether what a game chooses of it is in range.
bool is_in_range(const Crate& crate, const CompiledWorld& world);
bool is_in_range(const Projectile& projectile, const CompiledWorld& world);
/// Whether everything is in range for this world, so that a tick can safely run from it.
bool is_valid(const Keyframe& keyframe, const World& world);

}  // namespace foothold
