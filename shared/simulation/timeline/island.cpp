#include "shared/simulation/timeline/island.hpp"

#include "shared/simulation/controller/game/ability.hpp"
#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {

void step(Island& island, std::span<const Input> inputs, std::span<const Command> commands) {
  const Tick tick = ++island.tick;
  for (Pawn& pawn : island.pawns) {
    pawn.from = pawn.state.character.position;
    pawn.result.ground = {};
    pawn.result.events.clear();
  }
  for (const Command& command : commands) {
    Pawn& pawn = island.pawns[command.pawn];
    // However many there are, they leave room for the tick's own events.
    Events surplus;
    Events& events = pawn.result.events.size() < Events::kCapacity / 4 ? pawn.result.events : surplus;
    apply(command, pawn.controller, pawn.state.character, pawn.state.game, events);
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Pawn& pawn = island.pawns[i];
    pawn.input = inputs[i];
    if (island.has_game_state) {
      run_game_tick(pawn.controller, pawn.state.character, pawn.state.game, pawn.input, tick, pawn.result);
    } else {
      ControllerInternals::of(pawn.controller)
          .move(pawn.state.character, pawn.input, tick, false, pawn.result);
    }
  }
}

}  // namespace foothold
