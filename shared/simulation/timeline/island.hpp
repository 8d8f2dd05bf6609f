// The unit of simulation and of netcode.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "shared/simulation/contact/contact_room.hpp"
#include "shared/simulation/controller/game/command.hpp"
#include "shared/simulation/controller/state/state.hpp"

namespace foothold {

/// Characters that are stepped together, and so are always at the same tick. Islands never merge or split.
/// Characters that cannot touch need not wait for each other's inputs, so online each is an island.
/// A room with contact is one.
struct Island {
  Tick tick;            ///< The last that has run.
  bool has_game_state;  ///< Without it, every `GameState` stays zero, and a tick does not look at it.
  std::vector<Pawn> pawns{};
  std::unique_ptr<ContactRoom> contact{};  ///< Null without contact.
};

/// Runs the next tick: first `commands`, in order, and then each pawn with its input. Everything that
/// simulates (the server, prediction, the other players, playback and `foothold sim`) ends up here. Only a
/// command that must search for a free place allocates.
void step(Island& island, std::span<const Input> inputs, std::span<const Command> commands);

}  // namespace foothold
