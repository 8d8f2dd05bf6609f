// What an import is asked for, and what it gives.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "foothold/error.hpp"
#include "foothold/level.hpp"

namespace foothold::importers {

enum class Editor : std::uint8_t { tiled, ldtk };

/// Over one import, with all the files that it reads.
struct Limits {
  std::size_t file_bytes = std::size_t{1} << 30;
  std::size_t layers = 100'000;
  std::size_t cells = 64'000'000;
  std::size_t tiles = 200'000;  ///< Different ones in use.
  /// A few bytes can repeat a tile or a template, so these bound what the repeats add up to.
  std::size_t copied_bytes = std::size_t{512} << 20;
  std::size_t placed_points = 256'000'000;
  std::size_t shapes = kMaxShapes;
};

/// Paths are in UTF-8.
struct Request {
  Editor editor = Editor::tiled;
  std::string path;
  std::string_view text;  ///< Of that file.
  std::string rules_path{};
  std::string level_name{};
  /// Gives a file's bytes, or throws `InputError`. Empty: from the disk.
  std::function<std::string(const std::string& path)> read{};
  Limits limits{};
  /// Gives the names in a folder, where `read` is set.
  std::function<std::vector<std::string>(const std::string& folder)> list{};
  /// Asks for `Report::rules`. A map with nothing to stand on is then only warned of, since rules mend that.
  bool wants_rules = false;
  bool contact = false;  ///< As in `LevelOptions`.
  bool terrain = false;  ///< As in `LevelOptions`.
};

struct Place {
  std::string file;
  std::string within;

  [[nodiscard]] InputError error(const std::string& cause) const { return {within, cause, file}; }
};

/// Things of one layer that became the same for the same reason.
struct Finding {
  std::string layer;  ///< As in the map. The other texts are fit to print.
  std::string thing;  ///< "tile", "cell", "object" or "tile shape".
  std::string became;
  std::string reason;
  std::size_t count = 0;
  std::vector<std::string> examples{};  ///< A few of their names or numbers.
};

struct Report {
  std::string source;  ///< Such as `LDtk level "Cave"`.
  double pixels_per_metre = 0;
  std::vector<Finding> findings{};
  /// Each is a line, and then perhaps the indented lines of a rule.
  std::vector<std::string> warnings{};
  std::string project{};  ///< The path of the Tiled project that was read, if any.
  std::string rules{};    ///< A rules file that gives the same level.
};

struct Imported {
  Level level;
  Report report;
  // For what only a `World` can refuse.
  std::vector<Place> spawn_places;
  std::map<std::string, Place> surface_places;
  std::vector<Place> object_places;
  std::map<ShapeId, Place> trigger_places;
};

}  // namespace foothold::importers
