#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/importers/model/map.hpp"
#include "shared/content/importers/model/sources.hpp"

namespace foothold::importers::ldtk {

/// A project's file, or a level's.
Document parse_file(std::string_view bytes, const std::string& path);

/// Within `kMaxMapNumber` of zero.
int integer(Value value);
/// Empty when the list is absent.
std::vector<Value> list_in(Value table, std::string_view key);

/// Turns a project's layer instances into layers.
class LayerReader {
 public:
  /// Each tile and IntGrid value is added to `tiles` when it is first used.
  LayerReader(Value definitions, Budget& budget, std::vector<Tile>& tiles);

  /// `level_origin` is where its level's top left lies.
  Layer read(Value instance, Point level_origin);

 private:
  /// Of an entity's definition. Early versions do not repeat the size and the pivot in each instance.
  struct EntityForm {
    Point size;
    Point pivot;
    bool resizable_x = false;
    bool resizable_y = false;
  };

  /// A tileset, or an IntGrid layer's values.
  struct Palette {
    Tile plain;
    std::map<std::uint32_t, Traits> described;
    std::map<std::uint32_t, Cell> in_use;
  };

  void add_tileset(Value definition);
  void add_values(Value definition);
  Cell cell(Palette& palette, std::uint32_t id, Value at);
  void add_int_grid(Value instance, Layer& layer);
  void add_stamps(Value instance, Value tiles, Layer& layer);
  Object entity(Value table, const Layer& layer);
  void add_field(Value value, const std::string& key, const Layer& layer, Object& object);

  Budget& budget_;
  std::vector<Tile>& tiles_;
  // Each by its definition's uid.
  std::map<int, Palette> tilesets_;
  std::map<int, Palette> values_;
  std::map<int, Point> tile_pivots_;
  std::map<int, EntityForm> entities_;
};

}  // namespace foothold::importers::ldtk
