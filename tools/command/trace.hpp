#pragma once

#include <cstdint>
#include <string>

#include "foothold/controller.hpp"

namespace foothold::tools {

/// One line of JSON, with its newline: a character after `tick`. docs/files.md lists the fields.
std::string trace_row(const World& world, Tick tick, std::uint64_t player, const CharacterState& state,
                      const StepResult& result, const GameState& game = {});

}  // namespace foothold::tools
