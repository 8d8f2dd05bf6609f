#pragma once

#include <memory>

#include "foothold/controller.hpp"

namespace foothold {

/// All that a character's tick depends on, besides its own state and input.
struct Arena {
  World world;
  const Abilities& abilities;
  std::shared_ptr<ShapeSwitches> switches;

  [[nodiscard]] int tick_rate() const { return world.settings().tick_rate; }
  [[nodiscard]] Controller controller() const { return Controller(world, abilities, switches); }
};

}  // namespace foothold
