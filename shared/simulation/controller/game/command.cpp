#include "shared/simulation/controller/game/command.hpp"

#include <algorithm>
#include <array>

#include "shared/simulation/controller/game/actions.hpp"

namespace foothold {

struct CommandTarget {
  [[nodiscard]] std::optional<Position> free_place(const Command& command) const {
    return nearest_free_place(controller.fitting(state.profile, command.tick), command.position);
  }

  ControllerInternals& controller;
  CharacterState& state;
  GameState& game;
  Actions actions;
};

namespace {

bool apply_teleport(CommandTarget& target, const Command& command) {
  return target.actions.teleport(target.free_place(command));
}

bool apply_launch(CommandTarget& target, const Command& command) {
  target.actions.launch(command.velocity);
  return true;
}

bool apply_push(CommandTarget& target, const Command& command) {
  const Speed limit = target.controller.world.tuning.max_speed;
  const Velocity change{within(command.velocity.x, limit), within(command.velocity.y, limit)};
  target.actions.set_velocity(target.state.velocity + change);
  return true;
}

bool apply_freeze(CommandTarget& target, const Command& command) {
  target.game.frozen_until = command.until;
  return true;
}

bool apply_respawn(CommandTarget& target, const Command& /*command*/) {
  target.actions.respawn();
  return true;
}

bool apply_set_spawn(CommandTarget& target, const Command& command) {
  return target.actions.set_spawn(target.free_place(command));
}

bool apply_set_profile(CommandTarget& target, const Command& command) {
  return target.actions.set_profile(command.profile);
}

bool apply_set_game_state(CommandTarget& target, const Command& command) {
  std::copy_n(command.bytes.begin() + command.first_byte, command.byte_count,
              target.game.bytes.begin() + command.first_byte);
  return true;
}

// These three do a character's part. The room does its own.
bool apply_leave(CommandTarget& target, const Command& /*command*/) {
  target.state = {};
  target.game = {};
  return true;
}

bool apply_join(CommandTarget& target, const Command& command) {
  if (command.player == PlayerId::none || !is_within(command.position, kMetre * (kMaxCoordinate + 1)))
    return false;
  apply_leave(target, command);
  target.state.position = target.state.spawn = command.position;
  Events unreported;
  Actions(target.controller, target.state, command.tick, command.tick, unreported).respawn();
  return true;
}

bool apply_set_room_data(CommandTarget& /*target*/, const Command& /*command*/) { return true; }

constexpr std::array kCommandTypes{
    CommandType{"teleport", CommandType::Argument::position, apply_teleport},
    CommandType{"launch", CommandType::Argument::velocity, apply_launch},
    CommandType{"push", CommandType::Argument::velocity, apply_push},
    CommandType{"freeze", CommandType::Argument::until, apply_freeze},
    CommandType{"respawn", CommandType::Argument::none, apply_respawn},
    CommandType{"set_spawn", CommandType::Argument::position, apply_set_spawn},
    CommandType{"set_profile", CommandType::Argument::profile, apply_set_profile},
    CommandType{"set_game_state", CommandType::Argument::bytes, apply_set_game_state},
    CommandType{"join", CommandType::Argument::arrival, apply_join},
    CommandType{"leave", CommandType::Argument::none, apply_leave},
    CommandType{"set_room_data", CommandType::Argument::room_bytes, apply_set_room_data},
};
static_assert(kCommandTypes.size() <= 256, "a recording stores the kind in a byte");

}  // namespace

std::span<const CommandType> command_types() { return kCommandTypes; }

bool apply(const Command& command, Controller& controller, CharacterState& state, GameState& game,
           Events& events) {
  ControllerInternals& internals = ControllerInternals::of(controller);
  CommandTarget target{internals, state, game, Actions(internals, state, command.tick, command.tick, events)};
  return type_of(command).apply(target, command);
}

}  // namespace foothold
