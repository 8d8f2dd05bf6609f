// The busy game, on a stage.
#pragma once

#include "foothold/files.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {

inline World busy_world() { return World(builtin_level(), {}, busy_profiles()); }

inline void play_busily(Actor& actor, std::uint64_t seed) {
  actor.script = [player = BusyPlayer(seed)](const PlayerView&) mutable { return player.next(); };
}

}  // namespace foothold::test
