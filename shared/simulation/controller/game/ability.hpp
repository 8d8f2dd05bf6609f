#pragma once

#include <span>

#include "foothold/controller.hpp"
#include "shared/simulation/controller/game/actions.hpp"
#include "shared/simulation/controller/tick/move.hpp"

namespace foothold {

inline constexpr RoomData kNoRoomData{};

/// A room with contact as its tick began, for abilities.
struct RoomSight {
  std::span<const RoomCharacter> characters{};
  std::span<const Crate> crates{};
  const RoomData* data = nullptr;
};

/// What is behind an `AbilityTick`: the game's part of a tick, on either side of the controller's move.
struct AbilityContext {
  void before_move();
  [[nodiscard]] Orders orders() const { return frozen ? Orders{{}, true} : Orders{input, false, wind}; }
  /// With `has_report`, `result.ground` is the move's, and is kept up to date.
  void after_move(bool has_report);

  /// Whatever they change, the ground must be looked at again.
  Actions actions() {
    ground_known = false;
    return {ControllerInternals::of(controller), state, moment, tick, result.events};
  }

  Controller& controller;
  CharacterState& state;
  GameState& game;
  Input input;
  Tick tick;
  StepResult& result;
  PlayerId id = PlayerId::none;
  RoomSight room{};

  Tick moment = tick;  ///< The world is as it is just before this tick.
  bool jump_was_held = (state.held & kJumpButton) != 0;
  bool ground_known = false;
  bool frozen = false;
  Velocity wind{};
  std::uint16_t held = 0;
  std::size_t emitted = 0;
};

/// A whole tick: the freeze, the game's abilities, and the controller's move between them.
/// It adds to `result`.
void run_game_tick(Controller& controller, CharacterState& state, GameState& game, Input input, Tick tick,
                   StepResult& result);

}  // namespace foothold
