// The parts of a scenario that pin one moment of an online game down to the bit.
#pragma once

#include "shared/content/documents/document.hpp"
#include "shared/simulation/controller/game/command.hpp"

namespace foothold::formats {

/// Beyond any server's clock, and exact in a JSON number.
inline constexpr std::int64_t kLastTick = std::int64_t{1} << 50;

CharacterState read_state(Value table, const World& world);
GameState read_game_state(Value table);
/// One for a character.
Command read_command(Value table);
/// In order of their ticks.
std::vector<Command> read_commands(Value list);
ShapeSwitches read_switches(Value list, const World& world);
std::uint64_t read_hash(Value text);

}  // namespace foothold::formats
