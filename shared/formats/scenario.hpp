// The file that `foothold sim` runs: a world, and players with scripted inputs.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "foothold/world.hpp"
#include "shared/formats/input_script.hpp"

namespace foothold::formats {

inline constexpr int kMaxScenarioTicks = 100'000'000;
inline constexpr std::size_t kMaxScenarioPlayers = 4'096;

struct ScenarioPlayer {
  Position position;
  Velocity velocity;
  InputScript inputs;
  std::string place;  ///< Of the position in the file, for when a controller refuses it.
};

struct Scenario {
  World world;
  int ticks = 0;
  std::vector<ScenarioPlayer> players{};
};

/// Throws `InputError`. The paths in a scenario start from the folder of `path`.
Scenario load_scenario(const std::filesystem::path& path);
Scenario parse_scenario(std::string_view text, const std::filesystem::path& path);

}  // namespace foothold::formats
