#pragma once

#include <string>

#include "foothold/replay.hpp"
#include "shared/replay/recording.hpp"

namespace foothold::replay {

Explanation explain(const Stage& stage, const Correction& correction);
Explanation explain(const Stage& stage, const RoomCorrection& correction);

/// The correction's ticks with what the server applied, as the text of a scenario file.
std::string scenario_of(const Stage& stage, const Correction& correction);
/// The same for a whole room, which it reaches by playing the stage's final ticks.
std::string scenario_of(const Stage& stage, const RoomCorrection& correction, const Abilities& abilities);

}  // namespace foothold::replay
