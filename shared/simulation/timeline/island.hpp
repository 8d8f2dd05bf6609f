// The unit of simulation and of netcode.
#pragma once

#include <span>
#include <vector>

#include "shared/simulation/controller/game/command.hpp"
#include "shared/simulation/controller/state/state.hpp"

namespace foothold {

/// A character in an island, with what its last tick gave.
struct Pawn {
  /// Whether that tick put it somewhere, instead of moving it there.
  [[nodiscard]] bool teleported() const {
    return result.events.contains(EventType::respawned) || result.events.contains(EventType::teleported) ||
           state.character.mode == Mode::dead;
  }
  /// How far that tick moved it.
  [[nodiscard]] Position move() const { return teleported() ? Position{} : state.character.position - from; }

  Controller controller;
  Input input{};
  Position from{};  ///< Where that tick began.
  FullState state{};
  StepResult result{};
};

/// Characters that are stepped together, and so are always at the same tick. Islands never merge or split.
/// Characters that cannot touch need not wait for each other's inputs, so online each is an island.
struct Island {
  Tick tick;            ///< The last that has run.
  bool has_game_state;  ///< Without it, every `GameState` stays zero, and a tick does not look at it.
  std::vector<Pawn> pawns{};
};

/// Runs the next tick: first `commands`, in order, and then each pawn with its input. Everything that
/// simulates (the server, prediction, the other players, playback and `foothold sim`) ends up here. Only a
/// command that must search for a free place allocates.
void step(Island& island, std::span<const Input> inputs, std::span<const Command> commands);

}  // namespace foothold
