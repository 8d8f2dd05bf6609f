#include "shared/controller/game/command.hpp"

#include <algorithm>

#include "shared/controller/game/ability.hpp"
#include "shared/controller/game/actions.hpp"

namespace foothold {

bool obey(Controller& controller, CharacterState& state, GameState& game, const Command& command,
          Events& events) {
  ControllerInternals& internals = ControllerInternals::of(controller);
  Actions actions(internals, state, command.tick, command.tick, events);
  const auto free_place = [&] {
    return nearest_free_place(internals.fitting(state.profile, command.tick), command.position);
  };
  const auto pushed = [&](Speed speed, Speed change) {
    return speed + within(change, internals.world.tuning.max_speed);
  };

  switch (command.kind) {
    case Command::Kind::teleport: {
      const std::optional<Position> place = free_place();
      return place && actions.teleport(*place);
    }
    case Command::Kind::set_spawn: {
      const std::optional<Position> place = free_place();
      return place && actions.set_spawn(*place);
    }
    case Command::Kind::set_profile:
      return actions.set_profile(command.profile);
    case Command::Kind::launch:
      actions.launch(command.velocity);
      break;
    case Command::Kind::push:
      actions.set_velocity(
          {pushed(state.velocity.x, command.velocity.x), pushed(state.velocity.y, command.velocity.y)});
      break;
    case Command::Kind::freeze:
      game.frozen_until = command.until;
      break;
    case Command::Kind::respawn:
      actions.respawn();
      break;
    case Command::Kind::set_game_state:
      std::copy_n(command.bytes.begin() + command.first_byte, command.byte_count,
                  game.bytes.begin() + command.first_byte);
      break;
  }
  return true;
}

StepResult step_with(Controller& controller, CharacterState& state, GameState& game, Input input, Tick tick,
                     std::span<const Command> commands) {
  StepResult result;
  for (const Command& command : commands) {
    // However many there are, they leave room for the tick's own events.
    Events surplus;
    if (command.tick == tick)
      obey(controller, state, game, command,
           result.events.size() < Events::kCapacity / 4 ? result.events : surplus);
  }
  run_game_tick(controller, state, game, input, tick, result);
  return result;
}

}  // namespace foothold
