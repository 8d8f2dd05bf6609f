// The fixed runs whose hashes every platform must agree on.
#pragma once

#include <functional>
#include <string>

#include "foothold/controller.hpp"

namespace foothold::test {

/// Sees every character-tick.
using Observer = std::function<void(const World&, const CharacterState&, const StepResult&)>;

/// Plays every scenario and returns the text of golden.txt. `project` is the root of the source tree.
std::string play_scenarios(const std::string& project, const Observer& observe);

}  // namespace foothold::test
