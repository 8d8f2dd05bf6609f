#pragma once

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
  /// How far that tick warped it.
  [[nodiscard]] Position warped() const {
    Position sum{};
    for (const Event& event : result.events) {
      if (event.type == EventType::warped) sum = sum + event.position;
      if (event.type == EventType::respawned || event.type == EventType::teleported) sum = {};
    }
    return sum;
  }
  /// How far that tick moved it, warps aside.
  [[nodiscard]] Position move() const {
    return teleported() ? Position{} : state.character.position - warped() - from;
  }

  /// Forgets what the last tick gave.
  void begin_tick() {
    from = state.character.position;
    result.ground = {};
    result.events.clear();
  }

  bool carry_out(const Command& command) {
    // However many there are, they leave room for the tick's own events.
    Events surplus;
    Events& events = result.events.size() < Events::kCapacity / 4 ? result.events : surplus;
    return apply(command, controller, state.character, state.game, events);
  }

  Controller controller;
  Input input{};
  Position from{};  ///< Where that tick began.
  FullState state{};
  StepResult result{};
};

}  // namespace foothold
