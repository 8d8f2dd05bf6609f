// Rooms with contact from a seed.
#pragma once

#include <cstdint>

#include "tests/support/random_level.hpp"

namespace foothold::test {

/// Half of the seeds have the default settings, with contact.
Settings random_contact_settings(std::uint64_t seed);

/// A `random_level` with six spawn points near each other, a dozen crates, and with `triggers` some of each
/// kind.
Level random_room(std::uint64_t seed, const Settings& settings, const LevelRecipe& recipe, bool triggers);

}  // namespace foothold::test
