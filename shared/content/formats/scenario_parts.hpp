// What a scenario holds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "foothold/world.hpp"
#include "shared/content/formats/input_script.hpp"
#include "shared/simulation/contact/room_state.hpp"
#include "shared/simulation/controller/game/command.hpp"

namespace foothold::formats {

inline constexpr int kMaxScenarioTicks = 100'000'000;

struct ScenarioPlayer {
  Position position;
  Velocity velocity;
  InputScript inputs;
  std::string place;                      ///< Of the position in the file, for when a controller refuses it.
  std::optional<CharacterState> state{};  ///< In place of the position and velocity.
  GameState game{};
  std::vector<Command> commands{};        ///< In order of their ticks.
  std::optional<std::uint64_t> expect{};  ///< The hash after the last tick.
};

/// All of a room with contact just before the first tick, in place of the level's own start.
struct ScenarioRoom {
  Keyframe start;                         ///< It `is_valid`, and has a pawn for each of the players.
  std::vector<Command> commands{};        ///< Within a tick, in the order that they act.
  std::optional<std::uint64_t> expect{};  ///< The room's hash after the last tick.
};

struct Scenario {
  World world;
  int ticks = 0;
  std::vector<ScenarioPlayer> players{};
  Tick first_tick{};
  ShapeSwitches switches{};
  std::optional<ScenarioRoom> room{};
};

}  // namespace foothold::formats
