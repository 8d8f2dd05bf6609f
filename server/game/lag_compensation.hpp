// Lag compensation: where the characters were on one player's screen.
#pragma once

#include <vector>

#include "foothold/game.hpp"
#include "server/room/room.hpp"

namespace foothold {

/// Every living character but the viewer, by slot, with its feet as `position`. Without a viewer, or for an
/// AI, they are where they are now. No tick before `oldest` is looked at.
std::vector<CharacterHit> characters_seen(const Room& room, const Avatar* viewer, Tick oldest);

}  // namespace foothold
