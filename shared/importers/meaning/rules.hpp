// The rules file, which says what a map means where the conventions do not.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/documents/document.hpp"
#include "shared/importers/meaning/meaning.hpp"

namespace foothold::importers {

inline constexpr std::size_t kMaxRules = 1'000;

/// Plain names with wildcards. A thing must fit one of them, unless there are none.
using Patterns = std::vector<std::string>;

struct PropertyTest {
  std::string key;                   ///< A plain name.
  std::optional<std::string> value;  ///< Without one, anything but false will do.
};

struct Rule {
  std::string label;  ///< Such as "rule 2 (line 7)".
  Patterns layers;
  Patterns classes;
  Patterns names;
  Patterns tags;
  Patterns tilesets;
  std::vector<PropertyTest> properties;
  std::vector<std::uint32_t> tiles;
  std::vector<std::uint32_t> values;
  Patterns value_names;
  Meaning meaning;

  [[nodiscard]] bool selects_layer(const Layer& layer) const;
  /// Whether these traits have one of the properties that it asks for. Those of a thing's layer count too.
  [[nodiscard]] bool selects_by_property(const Traits& traits) const;
  /// By all but the layer and the properties. `tile` may be null.
  [[nodiscard]] bool selects(const Traits& traits, const Tile* tile) const;
  [[nodiscard]] bool selects_whole_layers() const;
};

struct Rules {
  std::optional<double> pixels_per_metre;
  std::vector<Point> spawns;  ///< In pixels.
  Place spawn_place;
  bool defaults = true;
  std::vector<Rule> list;
};

/// From the root of a TOML file.
Rules read_rules(formats::Value root);

}  // namespace foothold::importers
