// What an editor's files hold, with no meaning given to it yet. Lengths are pixels, and y is down.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "shared/content/importers/model/figure.hpp"
#include "shared/content/importers/model/request.hpp"

namespace foothold::importers {

/// Nested values are flattened: `door.locked`, `loot[0]`.
using Properties = std::map<std::string, std::string>;

/// Roughly what one takes, besides its text.
inline constexpr std::size_t kBytesPerProperty = 96;

/// What a property's text does not show.
struct PropertyNote {
  bool is_compound = false;  ///< It is a list or a class, and only its contents are properties.
  bool is_default = false;   ///< It comes from a class in a Tiled project.
  std::string number{};      ///< As an enum was saved; the property has the value's name.
};

/// What a designer can say about a thing.
struct Traits {
  std::string name{};
  std::string class_name{};
  std::vector<std::string> tags{};
  Properties properties{};
  std::map<std::string, PropertyNote> notes{};  ///< For the few properties that need one.

  [[nodiscard]] bool empty() const {
    return name.empty() && class_name.empty() && tags.empty() && properties.empty();
  }
  /// Roughly what a copy takes.
  [[nodiscard]] std::size_t bytes() const;
  /// A property's value as its file has it, which for some enums is a number.
  [[nodiscard]] const std::string& as_saved(const Properties::value_type& property) const;
  [[nodiscard]] bool is_default(const std::string& key) const;

  /// Takes whatever it does not say itself, in any letter case. As in Tiled, its own list or class value
  /// replaces the parent's whole.
  void inherit(const Traits& parent);
  /// Takes only properties, and member by member.
  void merge_properties(const Traits& parent);
};

/// An index into `Map::tiles`, with these flags on top. 0 is empty.
using Cell = std::uint32_t;
inline constexpr Cell kFlipAcross = 0x8000'0000;
inline constexpr Cell kFlipDown = 0x4000'0000;
inline constexpr Cell kFlipDiagonal = 0x2000'0000;
inline constexpr Cell kFlips = kFlipAcross | kFlipDown | kFlipDiagonal;
inline constexpr Cell kTileBits = 0x0FFF'FFFF;

/// One of a tile's collision shapes, in the tile's unit square.
struct Part {
  Figure figure;
  Traits traits;
};

/// A tileset's tile, or a value of an IntGrid.
struct Tile {
  Traits traits{};
  std::string tileset{};
  std::uint32_t id = 0;
  bool is_value = false;
  bool missing = false;  ///< Its tileset has no such tile.
  std::vector<Part> parts{};

  Point size{1, 1};
  Point offset{};
  Point alignment{0, 1};  ///< The point of its unit square by which a tile object hangs.
  bool fills_cell = false;
  bool keeps_aspect = false;

  /// Where its unit square lies when it is drawn into a box.
  [[nodiscard]] Frame frame(Cell flips, Point bottom_left, Point box) const;
  [[nodiscard]] std::size_t bytes() const;
};

struct Object {
  std::string id{};
  std::uint32_t line = 0;
  Traits traits{};  ///< With those of its template and its tile.
  Figure figure{};
  Cell tile = 0;   ///< Without flips: `figure` has them.
  Point anchor{};  ///< What a path's points are measured from.
  std::map<std::string, std::vector<Point>> point_fields{};
  std::string template_name{};  ///< Its file's, without folder or extension.
};

/// Rows of cells.
struct Chunk {
  int x = 0;
  int y = 0;
  int width = 0;
  std::vector<Cell> cells{};
};

/// A tile that need not be on the grid, nor alone there.
struct Stamp {
  Point bottom_left;
  Cell cell;
};

struct Layer {
  std::string file{};
  std::uint32_t line = 0;
  Traits traits{};                    ///< With the properties of its groups.
  std::vector<std::string> groups{};  ///< From the outermost.
  bool is_int_grid = false;
  bool stamps_are_automatic = false;  ///< They picture an IntGrid, which is what the designer drew.

  Point origin{};  ///< Of the chunks. Stamps and objects are placed already.
  Point cell_size{};
  std::vector<Chunk> chunks{};
  std::vector<Stamp> stamps{};
  std::vector<Object> objects{};

  /// Such as `Cave/Ground`.
  [[nodiscard]] std::string path() const;
  [[nodiscard]] Place place(const Object* object = nullptr) const;
  [[noreturn]] void fail(const std::string& cause) const { throw place().error(cause); }

  /// Calls `visit(cell, bottom_left)` for each that is not empty.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (const Chunk& chunk : chunks) {
      int column = 0;
      int row = 0;
      for (const Cell cell : chunk.cells) {
        if (cell != 0)
          visit(cell, origin + Point{(chunk.x + column) * cell_size.x, (chunk.y + row + 1) * cell_size.y});
        if (++column < chunk.width) continue;
        column = 0;
        ++row;
      }
    }
    for (const Stamp& stamp : stamps) visit(stamp.cell, stamp.bottom_left);
  }
};

struct Map {
  std::string file{};
  std::string source{};  ///< As in `Report`.
  double tile_width = 0;
  std::vector<Tile> tiles{Tile{}};  ///< Those in use, after one that stands for none.
  std::vector<Layer> layers{};
  std::vector<std::string> warnings{};
};

/// No size, position or count of cells in a map's file is larger.
inline constexpr int kMaxMapNumber = 1'000'000'000;

}  // namespace foothold::importers
