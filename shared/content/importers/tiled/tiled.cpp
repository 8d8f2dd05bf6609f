#include "shared/content/importers/tiled/tiled.hpp"

#include <utility>

#include "shared/content/importers/tiled/cells.hpp"
#include "shared/content/importers/tiled/fields.hpp"
#include "shared/content/importers/tiled/library.hpp"
#include "shared/content/importers/tiled/xml.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

using namespace tiled;
using formats::same_word;

Point grid_of(Value map) {
  const auto side = [&](const char* key) -> double {
    return whole_number(map.require(key), 1, kMaxMapNumber);
  };
  return {side("tilewidth"), side("tileheight")};
}

class MapReader {
 public:
  MapReader(Value root, const CustomTypes& types, Sources& sources, Budget& budget)
      : root_(root),
        budget_(budget),
        properties_(types, budget.copies),
        library_(sources, budget, properties_, map_.tiles, grid_of(root)) {}

  Map read() {
    if (const auto orientation = root_.find("orientation");
        orientation && !same_word(orientation->text(), "orthogonal"))
      orientation->fail("the map is " + in_quotes(orientation->text()) +
                        "; only an orthogonal map can be played");
    Layer top{root_.file()};
    top.cell_size = grid_of(root_);
    map_.file = root_.file();
    map_.source = "Tiled map";
    map_.tile_width = top.cell_size.x;
    const std::string infinite = text_in(root_, "infinite");
    infinite_ = infinite == "1" || infinite == "true";
    numbering_ = library_.numbering_of(root_);
    add_layers(root_, top);
    // Last, since a tile object of another class does not inherit these.
    for (Tile& tile : map_.tiles) properties_.add_defaults(Use::tile, tile.traits);
    return std::move(map_);
  }

 private:
  // `group` is an empty layer that holds what the layers inherit.
  void add_layers(Value parent, const Layer& group) {
    const std::optional<Value> list = parent.find("layers");
    for (const Value table : list ? list->list() : parent.members()) {
      const std::string sort = lower_case(list ? table.require("type").text() : table.key());
      if (sort == "layer" || sort == "tilelayer") {
        add_cells(table, map_.layers.emplace_back(layer_in(group, table)));
      } else if (sort == "objectgroup") {
        Layer& layer = map_.layers.emplace_back(layer_in(group, table));
        for (const Value object : entries(table, "objects", "object"))
          layer.objects.push_back(library_.object(object, numbering_, layer.origin));
      } else if (sort == "group") {
        Layer inner = layer_in(group, table);
        inner.groups.push_back(inner.traits.name);
        add_layers(table, inner);
      } else if (sort == "imagelayer") {
        map_.layers.push_back(layer_in(group, table));
      } else if (list) {
        table.fail("unknown type of layer " + in_quotes(sort));
      }
    }
  }

  Layer layer_in(const Layer& group, Value table) {
    budget_.layers.spend(1, table);
    budget_.copies.spend(group.traits.bytes() + group.path().size(), table);
    Layer layer = group;
    layer.line = table.line();
    layer.traits = properties_.traits_of(table);
    layer.traits.class_name = text_in(table, "class");  // A layer's `type` is not its class.
    properties_.add_defaults(Use::layer, layer.traits);
    layer.traits.merge_properties(group.traits);
    layer.origin = group.origin + Point{number_in(table, "offsetx", 0), number_in(table, "offsety", 0)};
    return layer;
  }

  void add_cells(Value table, Layer& layer) {
    // Early versions could move a layer by whole cells.
    layer.origin = layer.origin + Point{number_in(table, "x", 0) * layer.cell_size.x,
                                        number_in(table, "y", 0) * layer.cell_size.y};
    const std::optional<Value> data = table.find("data");
    const bool is_xml = data && data->kind() == Kind::table;
    const Value holder = is_xml ? *data : table;
    const Storage storage{text_in(holder, "encoding"), text_in(holder, "compression")};

    const std::vector<Value> chunks = entries(holder, "chunks", "chunk");
    for (const Value chunk : chunks) {
      Chunk& added = add_chunk(chunk, is_xml ? chunk : chunk.require("data"), storage, layer);
      added.x = whole_number(chunk.require("x"), -kMaxMapNumber, kMaxMapNumber);
      added.y = whole_number(chunk.require("y"), -kMaxMapNumber, kMaxMapNumber);
    }
    const bool has_cells = data && (!is_xml || data->find(kXmlText) || !data->packed().empty());
    if (!has_cells && (!chunks.empty() || infinite_)) return;
    // The earliest versions let a layer have its map's size without saying so.
    const bool takes_maps_size = !table.find("width") && root_.find("width");
    add_chunk(takes_maps_size ? root_ : table, table.require("data"), storage, layer);
  }

  Chunk& add_chunk(Value sized, Value data, const Storage& storage, Layer& layer) {
    Chunk& chunk = layer.chunks.emplace_back();
    chunk.width = whole_number(sized.require("width"), 0, kMaxMapNumber);
    const std::size_t count =
        static_cast<std::size_t>(chunk.width) * whole_number(sized.require("height"), 0, kMaxMapNumber);
    budget_.cells.spend(count, sized);
    try {
      chunk.cells = read_cells(data, storage, count);
    } catch (const InputError& error) {
      throw InputError("line " + std::to_string(data.line()) + ", layer " + in_quotes(layer.traits.name),
                       error.cause(), data.file());
    }
    std::uint32_t last_gid = 0;
    Cell last_cell = 0;
    for (Cell& cell : chunk.cells) {
      if (cell != last_gid) last_cell = library_.cell(numbering_, cell, data);
      last_gid = std::exchange(cell, last_cell);
    }
    return chunk;
  }

  Value root_;
  Budget& budget_;
  Map map_;
  PropertyReader properties_;
  Library library_;
  Numbering numbering_;
  bool infinite_ = false;
};

}  // namespace

Map read_tiled(const Request& request, const CustomTypes& types, Sources& sources, Budget& budget) {
  const Document document = parse_file(request.text, request.path, "map");
  return MapReader(document.root(), types, sources, budget).read();
}

}  // namespace foothold::importers
