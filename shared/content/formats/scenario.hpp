// The file that `foothold sim` runs: a world, and players with scripted inputs.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "shared/content/formats/scenario_parts.hpp"

namespace foothold::formats {

inline constexpr std::size_t kMaxScenarioPlayers = 4'096;

/// Throws `InputError`. The paths in a scenario start from the folder of `path`. A game's `own` world stands
/// in for the level, the config and the profiles, where the scenario leaves them out.
Scenario load_scenario(const std::filesystem::path& path, const std::optional<World>& own = {});
Scenario parse_scenario(std::string_view text, const std::filesystem::path& path,
                        const std::optional<World>& own = {});

}  // namespace foothold::formats
