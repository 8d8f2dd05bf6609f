#pragma once

#include <memory>

#include "foothold/controller.hpp"

namespace foothold {

inline bool has_any(const Abilities& abilities) {
  return abilities.before_move || abilities.after_move || abilities.room_tick;
}

/// All that a character's tick depends on, besides its own state and input.
struct Environment {
  World world;
  const Abilities& abilities;
  std::shared_ptr<ShapeSwitches> switches;
  bool has_game =
      true;  ///< Without one, an input's `buttons` and `aim` count as zero, and no command is given.

  [[nodiscard]] int tick_rate() const { return world.settings().tick_rate; }
  [[nodiscard]] bool has_contact() const { return world.settings().contact.enabled; }
  [[nodiscard]] Controller controller() const { return Controller(world, abilities, switches); }
};

}  // namespace foothold
