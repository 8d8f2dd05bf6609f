#pragma once

#include <optional>
#include <string>

#include "foothold/files.hpp"
#include "shared/content/formats/level_reader.hpp"
#include "shared/content/importers/import.hpp"

namespace foothold::formats {

/// The worlds that are compiled in.
enum class Builtin : std::uint8_t { playground, terrain };

/// Those that its level is made for.
Settings settings_of(Builtin builtin);

/// A level from a file of any format, which remembers where its parts came from. It throws `InputError`.
class LevelSource {
 public:
  /// An empty path stands for the level of `builtin`. `wants_rules` is as in `importers::Request`.
  LevelSource(const std::filesystem::path& path, const LevelOptions& options, bool wants_rules = false,
              Builtin builtin = Builtin::playground);

  [[nodiscard]] Level& level() { return contents_.level; }
  /// With no findings for a level file.
  [[nodiscard]] const importers::Report& report() const { return contents_.report; }
  /// Empty for a level file.
  [[nodiscard]] const std::vector<importers::Place>& spawn_places() const { return contents_.spawn_places; }

  /// Moves the level into a world. What that refuses is given its place in the file.
  World take_world(Settings settings);

 private:
  [[nodiscard]] InputError locate(const InputError& error) const;

  std::string name_;
  importers::Imported contents_;
  // For a level file.
  LevelReader reader_;
  std::optional<Document> document_;
};

// The files of these names in levels/. The build generates the definitions.
std::string_view playground_json();
std::string_view terrain_json();
std::string_view terrain_toml();

}  // namespace foothold::formats
