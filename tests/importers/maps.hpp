// Small maps made in memory, and their levels as text that a test can state.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "shared/content/importers/import.hpp"

namespace foothold::test {

using Files = std::map<std::string, std::string>;
using Lines = std::vector<std::string>;

struct Options {
  std::string rules{};
  Files files{};
  std::string level_name{};
  importers::Limits limits{};
  bool wants_rules = false;
  bool contact = false;
};

/// The map is "maps/map", and the rules "rules".
importers::Imported tiled(const std::string& text, const Options& options = {});
importers::Imported ldtk(const std::string& text, const Options& options = {});

/// A map of 16-pixel cells. `tiles` describes some of its tileset's 100.
std::string tmx(const std::string& layers, const std::string& tiles = "",
                const std::string& tileset_attributes = "");
/// Rows end in ";".
std::string tile_layer(const std::string& name, const std::string& rows, const std::string& properties = "");
std::string object_layer(const std::string& name, const std::string& objects);
/// An object of one cell, `column` cells from the origin. `properties` is as for `tile`.
std::string square(int column, const std::string& attributes = "", const std::string& properties = "");
/// `properties` is such as "solid=true,surface=ice".
std::string tile(int id, const std::string& properties, const std::string& shapes = "");

/// Such as "solid box 0,-1 2,0 ice", sorted.
Lines shapes_of(const Level& level);
inline Lines shapes_of(const importers::Imported& imported) { return shapes_of(imported.level); }
/// The kind of shape at the centre of each of the first row's cells: S, O, L, H or a dot.
std::string first_row(const importers::Imported& imported, int columns);

/// The lines of a warning that are to be pasted into the rules. Empty when it has none.
std::string rule_in(const std::string& warning);

std::string sample_map(const std::string& name);
std::string replaced(std::string text, const std::string& old_part, const std::string& new_part);

}  // namespace foothold::test
