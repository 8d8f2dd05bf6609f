// What the two network targets have in common.
#pragma once

#include "foothold/files.hpp"
#include "shared/net/protocol/protocol.hpp"
#include "tests/support/contact_arena.hpp"

namespace foothold::fuzz {

/// Just before the 16 bits of a tick on the wire wrap.
inline constexpr Tick kFirstTick{65'520};
inline constexpr Time kTickTime = duration_of(1, 60) + Time{1};

inline const World& playground() {
  static const World world(builtin_level());
  return world;
}

inline const World& contact_world() {
  static const World world = test::busy_arena();
  return world;
}

}  // namespace foothold::fuzz
