#pragma once

#include <cstddef>
#include <string>

#include "foothold/controller.hpp"

namespace foothold::tools {

/// One line of JSON, with its newline: a character after `tick`. docs/files.md lists the fields.
std::string trace_row(const World& world, Tick tick, std::size_t player, const CharacterState& state,
                      const StepResult& result);

}  // namespace foothold::tools
