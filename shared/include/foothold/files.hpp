// Levels from JSON and settings from TOML. Every function throws `InputError`, naming the file, the place
// and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "foothold/level.hpp"
#include "foothold/settings.hpp"
#include "foothold/world.hpp"

namespace foothold {

/// An empty path stands for the built-in level or the default settings.
World load_world(const std::filesystem::path& level, const std::filesystem::path& config);

/// Checks the file's form. Whether its shapes and spawn points can be used is for a `World` to say.
Level load_level(const std::filesystem::path& path);
Settings load_settings(const std::filesystem::path& path);

/// The same from a file's bytes; `name` is what errors call it.
Level parse_level(std::string_view text, const std::string& name);
Settings parse_settings(std::string_view text, const std::string& name);

/// A playground that shows every feature.
Level builtin_level();

}  // namespace foothold
