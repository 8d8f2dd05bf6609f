// The controller's own part of a tick.
#pragma once

#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {

/// What a character's move is told, in the level's directions.
struct Orders {
  Input input;
  bool frozen = false;
  Velocity wind{};  ///< From its abilities.
};

inline void give(const Orders& orders, Character& character) {
  character.input = as_felt(character.state, orders.input);
  character.frozen = orders.frozen;
  character.wind = as_felt(character.state, orders.wind);
}

/// All of it, for a character that touches nobody. It adds to `result`.
void move_alone(ControllerInternals& controller, CharacterState& state, const Orders& orders, Tick tick,
                StepResult& result);

/// What follows the move, for every character: it respawns one that is not alive.
void end_tick(ControllerInternals& controller, CharacterState& state, Input input, Fate fate, Tick tick,
              Events& events);

/// As it stands just before `moment`.
GroundReport report_of(ControllerInternals& controller, CharacterState state, Tick moment);

}  // namespace foothold
