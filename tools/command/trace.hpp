#pragma once

#include <cstdint>
#include <string>

#include "foothold/contact.hpp"
#include "foothold/controller.hpp"

namespace foothold::tools {

/// One line of JSON, with its newline: a character after `tick`. docs/files.md lists the fields.
std::string trace_row(const World& world, Tick tick, std::uint64_t player, const CharacterState& state,
                      const StepResult& result, const GameState& game = {});
/// The same for an object of a room with contact.
std::string object_row(const World& world, Tick tick, const Crate& crate);
std::string object_row(const World& world, Tick tick, const Projectile& projectile);

}  // namespace foothold::tools
