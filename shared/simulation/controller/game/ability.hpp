#pragma once

#include "foothold/controller.hpp"

namespace foothold {

/// A whole tick: the freeze, the game's abilities, and the controller's move between them.
/// It adds to `result`.
void run_game_tick(Controller& controller, CharacterState& state, GameState& game, Input input, Tick tick,
                   StepResult& result);

}  // namespace foothold
