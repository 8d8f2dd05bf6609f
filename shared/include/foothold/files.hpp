// Levels from level files, Tiled maps and LDtk projects, and settings from TOML. Every function throws
// `InputError`, naming the file, the place and the cause. Any thread may call them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "foothold/level.hpp"
#include "foothold/settings.hpp"
#include "foothold/world.hpp"

namespace foothold {

/// How to read a Tiled map or an LDtk project. An option that does not apply to the file is refused.
struct LevelOptions {
  /// A rules file, which says what is solid and so on. Empty: the defaults alone.
  std::filesystem::path rules{};
  /// Of an LDtk project: a level, `World/Level`, or `*` or `World/*` for a whole world.
  /// Empty: its first level.
  std::string level_name{};
  /// Whether classes and properties may make crates and triggers. `load_world` adds the config's
  /// `contact.enabled`.
  bool contact = false;
  /// Whether names and properties may make water, zones, and paths that loop and wait, as with
  /// `terrain = true` in the rules.
  bool terrain = false;
};

/// An empty path stands for the built-in level or the default settings.
World load_world(const std::filesystem::path& level, const std::filesystem::path& config,
                 const LevelOptions& options = {});

/// The level alone; the file's contents tell its format. Whether its shapes and spawn points can be used is
/// for a `World` to say.
Level load_level(const std::filesystem::path& path, const LevelOptions& options = {});
Settings load_settings(const std::filesystem::path& path);

/// The same from the bytes of a level file or a config file; `name` is what errors call it.
Level parse_level(std::string_view text, const std::string& name);
Settings parse_settings(std::string_view text, const std::string& name);

/// A playground that shows every feature.
Level builtin_level();

}  // namespace foothold
