#pragma once

#include <optional>

#include "foothold/window.hpp"

namespace foothold::play {

/// What is played, and by whom.
struct Setup {
  WindowGame game{};
  int players = 1;  ///< At this keyboard: 1 or 2. Their ids count from 1, and the bots' follow.
  int bots = 0;
  bool autoplay = false;  ///< A bot stands in for the first player.
  std::optional<int> input_delay{};

  [[nodiscard]] int characters() const { return players + bots; }
  /// Such a game is always played through a server and clients.
  [[nodiscard]] bool has_own_code() const {
    const Abilities& abilities = game.abilities;
    return abilities.before_move || abilities.after_move || abilities.room_tick || game.set_up ||
           game.make_bot || game.draw;
  }
};

}  // namespace foothold::play
