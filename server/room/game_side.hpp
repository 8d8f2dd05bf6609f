#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "shared/controller/game/command.hpp"
#include "shared/protocol/history.hpp"
#include "shared/protocol/input_packet.hpp"

namespace foothold {

/// What an avatar has only in a room with a game, so that no other pays for it.
struct GameSide {
  /// Those for the ticks after `base`, up to `end`.
  [[nodiscard]] std::span<const Command> commands_between(Tick base, Tick end) const {
    const auto after = [&](Tick tick) {
      return std::partition_point(commands.begin(), commands.end(),
                                  [tick](const Command& each) { return each.tick <= tick; });
    };
    return {after(base), after(end)};
  }

  History<GameState> states;
  std::vector<Command> commands{};  ///< Of the recent ticks, and of the next.
  Events events{};                  ///< Of the final tick.

  // The character as its game sees it: after the final tick, and after the commands for the next.
  CharacterState state{};
  GameState game{};
  GroundReport ground{};

  Gaze gaze{};  ///< The latest aim, and the view lag of the final tick.
};

}  // namespace foothold
