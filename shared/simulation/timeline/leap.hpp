// A tick can change a character's position without taking it along the way between. Such a leap is not drawn,
// and nothing on the way is touched.
#pragma once

#include <cstddef>

#include "shared/simulation/timeline/timeline.hpp"

namespace foothold {

/// Upside down, a body grows and shrinks at its lower edge, so `position` leaps by this while the feet stay.
inline Position leap_of_resize(const World& world, const CharacterState& before,
                               const CharacterState& after) {
  if (after.upside_down == 0 || (before.crouched == after.crouched && before.profile == after.profile))
    return {};
  const auto height = [&](const CharacterState& state) {
    return world.body_of(state).max.y - state.position.y;
  };
  return {{}, height(before) - height(after)};
}

/// How far the timeline's last tick moved a pawn, without any teleport, warp or resize.
inline Position travel_of(const Timeline& timeline, std::size_t index = 0) {
  const Pawn& pawn = timeline.pawn(index);
  const Tick last = timeline.now() - 1;
  if (pawn.state.character.upside_down == 0 || pawn.teleported() || !timeline.remembers(last))
    return pawn.move();
  const CharacterState& before = timeline.character_at(last, index);
  // A pawn that has just been rewound has no last move.
  if (before.position != pawn.from) return pawn.move();
  return pawn.move() - leap_of_resize(pawn.controller.world(), before, pawn.state.character);
}

/// The rest of that tick's change of position.
inline Position leap_of(const Timeline& timeline, std::size_t index = 0) {
  const Pawn& pawn = timeline.pawn(index);
  return pawn.state.character.position - pawn.from - travel_of(timeline, index);
}

}  // namespace foothold
