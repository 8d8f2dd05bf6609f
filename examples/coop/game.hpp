// A puzzle for two. From left to right: a ledge that takes a friend's head to reach, a crate that takes both
// to push, and a door that is open while a friend stands on its plate.
#pragma once

#include <cstdint>
#include <foothold/ability.hpp>

namespace coop {

inline constexpr int kPlayers = 2;

/// What the players do next. The room emits each stage as it begins, as an event's `code`.
enum class Stage : std::uint16_t { ledge, crate, door, done };

/// The game's part of the room's state.
struct Progress {
  Stage stage;
};

foothold::World world();
/// For the server and every client.
foothold::Abilities abilities();

}  // namespace coop
