// Moves that are not the character's own, and so leave its speed, its jumps and its stride alone.
#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

/// To the right. On the ground it follows slopes and steps, and may go over a ledge.
void slide_aside(Character& character, Length distance);
/// Between moves, and by at most 15 m each way. It does not land: its next move does.
void slide(Character& character, Position offset);
/// For one that was on the ground, and has been put elsewhere.
void find_ground_or_fall(Character& character, Length reach, std::uint8_t coyote_ticks);

}  // namespace foothold
