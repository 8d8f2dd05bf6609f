#pragma once

#include <filesystem>

#include "foothold/world.hpp"

namespace foothold::formats {

/// `load_world` for settings that are already read.
World load_world_with(const std::filesystem::path& level, Settings settings);

}  // namespace foothold::formats
