#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "shared/content/importers/model/map.hpp"
#include "shared/content/importers/model/sources.hpp"
#include "shared/content/importers/tiled/properties.hpp"

namespace foothold::importers::tiled {

struct Tileset {
  Tile plain;                          ///< What a tile is like when nothing is said of it.
  std::optional<std::uint32_t> count;  ///< Of those; a collection of images has none.
  std::map<std::uint32_t, Tile> described;
  std::unordered_map<std::uint32_t, Cell> in_use;
};

/// The tilesets of one map or template, by the number of their first tile there.
using Numbering = std::map<std::uint32_t, Tileset*>;

/// The tilesets and templates of one map, each read once, and the objects that are made from them.
class Library {
 public:
  /// Each tile is added to `tiles` when it is first used. `grid` is the size of tiles that state none.
  Library(Sources& sources, Budget& budget, PropertyReader& properties, std::vector<Tile>& tiles, Point grid)
      : sources_(sources), budget_(budget), properties_(properties), tiles_(tiles), grid_(grid) {}

  Numbering numbering_of(Value file);
  /// `at` is for errors.
  Cell cell(const Numbering& numbering, std::uint32_t gid, Value at);
  Object object(Value table, const Numbering& numbering, Point offset);

 private:
  enum class Outline : std::uint8_t { rectangle, point, text, ellipse, capsule, polygon, polyline };

  /// What a template can say of an object.
  struct Draft {
    Traits traits;
    Outline outline = Outline::rectangle;
    std::vector<Point> points;
    Point size;
    double rotation = 0;
    Cell cell = 0;
    std::string template_name;
  };

  Tileset* tileset(Value table);
  Tile described_tile(Value table, const Tile& plain);
  const Draft& template_at(Value reference);
  Draft draft(Value table, const Numbering& numbering);
  [[nodiscard]] Figure figure_of(const Draft& draft) const;

  Sources& sources_;
  Budget& budget_;
  PropertyReader& properties_;
  std::vector<Tile>& tiles_;
  Point grid_;
  std::deque<Tileset> tilesets_;
  std::map<std::string, Tileset*> tileset_files_;
  std::map<std::string, Draft> template_files_;
};

}  // namespace foothold::importers::tiled
