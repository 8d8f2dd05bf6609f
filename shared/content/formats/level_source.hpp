#pragma once

#include <optional>
#include <string>

#include "foothold/files.hpp"
#include "shared/content/formats/level_reader.hpp"
#include "shared/content/importers/import.hpp"

namespace foothold::formats {

/// A level from a file of any format, which remembers where its parts came from. It throws `InputError`.
class LevelSource {
 public:
  /// An empty path stands for the built-in level. `wants_rules` is as in `importers::Request`.
  LevelSource(const std::filesystem::path& path, const LevelOptions& options, bool wants_rules = false);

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

/// levels/playground.json; the build generates the definition.
std::string_view playground_text();

}  // namespace foothold::formats
