#pragma once

#include <span>
#include <vector>

#include "shared/simulation/contact/crate_mover.hpp"
#include "shared/simulation/contact/room_state.hpp"
#include "shared/simulation/controller/game/pawn.hpp"

namespace foothold {

inline constexpr std::size_t kMaxEmitted = 64;

/// A pawn as a game's code sees it, with no button newly pressed.
RoomCharacter sight_of(const Pawn& pawn, PlayerId id);

/// What is behind a `RoomTick`. Every list has room for all that may be added to it.
struct RoomContext {
  /// Calls the game, and then takes away what it has removed.
  void run(const std::function<void(RoomTick&)>& room_tick);

  const World& world;
  const ShapeSwitches& switches;
  Tick tick;
  RoomState& state;
  std::span<Pawn> pawns;
  std::span<RoomCharacter> characters;  ///< The pawns that are present.
  std::span<const ProjectileHit> hits;
  CrateMover& crate_mover;
  std::vector<RoomEvent>& events;

  bool has_moved_bodies = false;
  std::size_t emitted = 0;
  std::bitset<kMaxCrates> removed_crates{};
  std::bitset<kMaxProjectiles> removed_projectiles{};
};

}  // namespace foothold
