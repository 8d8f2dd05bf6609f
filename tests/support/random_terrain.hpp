// Belts, zones, water and the settings that go with them, from a seed.
#pragma once

#include <cstdint>

#include "foothold/level.hpp"
#include "foothold/settings.hpp"

namespace foothold::test {

/// Turns on crouching and the help with jumps, and adds belts. Every other seed has extreme values.
Settings with_terrain(Settings settings, std::uint64_t seed);

/// Adds water and zones to a `random_level`, after its other shapes, and makes some paths loop and wait.
Level with_terrain(Level level, std::uint64_t seed, bool moving);

/// Left for right.
Level mirror_image(Level level);
Settings mirror_image(Settings settings);

}  // namespace foothold::test
