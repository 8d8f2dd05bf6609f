#pragma once

#include <optional>

#include "tools/game/game_parts.hpp"

namespace foothold::play {

/// What is played, and by whom.
struct Setup {
  GameTools game{};
  int players = 1;  ///< At this keyboard: 1 or 2. Their ids count from 1, and the bots' follow.
  int bots = 0;
  bool autoplay = false;  ///< A bot stands in for the first player.
  std::optional<int> input_delay{};
  /// The first player's name, join data, room, and whether it only watches.
  ClientOptions joining{};

  [[nodiscard]] int characters() const { return players + bots; }
  /// Such a game is always played through a server and clients.
  [[nodiscard]] bool has_own_code() const { return tools::changes_play(game) || game.make_bot || game.draw; }
};

}  // namespace foothold::play
