#pragma once

#include "shared/simulation/controller/motion/character.hpp"

namespace foothold {

enum class Fate : std::uint8_t {
  alive,
  crushed,
  hurt,     ///< By a hazard, or by leaving the level.
  waiting,  ///< It was dead already.
};

/// The move of one tick, for a character that is not dead. It leaves one that dies where it did.
Fate live(Character& character);

/// A box that holds nearly everything that this tick will ask about.
Box likely_reach(const CharacterState& state, const Tuning& tuning);

}  // namespace foothold
