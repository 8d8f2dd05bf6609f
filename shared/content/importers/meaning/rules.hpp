// The rules file, which says what a map means where the conventions do not.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/content/documents/document.hpp"
#include "shared/content/importers/meaning/thing.hpp"

namespace foothold::importers {

inline constexpr std::size_t kMaxRules = 1'000;
inline constexpr double kMaxPixelsPerMetre = 1e6;

/// Plain names with wildcards. A thing must fit one of them, unless there are none.
using Patterns = std::vector<std::string>;

struct PropertyTest {
  std::string key;                     ///< A plain name.
  std::optional<std::string> value{};  ///< Without one, anything but false will do.
};

/// Numbers and ids are sorted.
struct Rule {
  std::string label{};  ///< Such as "rule 2 (line 7)".
  Patterns layers{};
  Patterns classes{};
  Patterns names{};
  Patterns tags{};
  Patterns tilesets{};
  std::vector<PropertyTest> properties{};
  std::vector<std::uint32_t> tiles{};
  std::vector<std::uint32_t> values{};
  Patterns value_names{};
  std::vector<Sort> sorts{};
  std::vector<std::string> ids{};
  std::vector<std::uint32_t> layer_numbers{};
  std::vector<std::uint32_t> numbers{};
  Meaning meaning{};
  bool keeps_fallbacks = false;

  [[nodiscard]] bool selects_layer(const Map& map, std::size_t layer_index) const;
  /// Whether these traits have one of the properties that it asks for.
  [[nodiscard]] bool selects_by_property(const Traits& traits) const;
  /// For a thing of a layer that it selects. `layer_has_property` is `selects_by_property` of that layer.
  [[nodiscard]] bool selects(const Map& map, const Layer& layer, const Thing& thing,
                             bool layer_has_property) const;
  [[nodiscard]] bool selects_whole_layers() const;
};

struct Rules {
  std::optional<double> pixels_per_metre;
  std::vector<Point> spawns;  ///< In pixels.
  Place spawn_place;
  bool defaults = true;
  bool contact = false;  ///< The conventions also make crates and triggers. It is the request's, not a key.
  /// Whether they also make water, zones, and paths that loop and wait. Empty: no, and a warning points to
  /// it.
  std::optional<bool> terrain;
  bool reads_project = true;
  std::string project;       ///< As written. Empty: the nearest one.
  std::string project_path;  ///< Where that leads.
  std::vector<Rule> list;

  [[nodiscard]] bool reads_terrain() const { return defaults && terrain.value_or(false); }
};

/// From the root of a TOML file.
Rules read_rules(formats::Value root, const std::string& map_path);

}  // namespace foothold::importers
