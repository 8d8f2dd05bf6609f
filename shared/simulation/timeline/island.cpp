#include "shared/simulation/timeline/island.hpp"

#include "shared/simulation/controller/game/ability.hpp"
#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {

void step(Island& island, std::span<const Input> inputs, std::span<const Command> commands) {
  const Tick tick = ++island.tick;
  if (island.contact) return island.contact->step(tick, inputs, commands);

  for (Pawn& pawn : island.pawns) pawn.begin_tick();
  for (const Command& command : commands) {
    if (!is_for_room(command)) island.pawns[command.pawn].carry_out(command);
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Pawn& pawn = island.pawns[i];
    pawn.input = inputs[i];
    if (island.has_game_state) {
      run_game_tick(pawn.controller, pawn.state.character, pawn.state.game, pawn.input, tick, pawn.result);
    } else {
      move_alone(ControllerInternals::of(pawn.controller), pawn.state.character, {pawn.input}, tick,
                 pawn.result);
    }
  }
}

}  // namespace foothold
