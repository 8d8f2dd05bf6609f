#include "shared/content/importers/ldtk/layers.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "shared/content/documents/json.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers::ldtk {
namespace {

using Numbers = std::vector<std::uint32_t>;

constexpr int kLastTile = kTileBits;

Point pair_of(Value value) {
  const Point pair = value.point();
  if (std::max(std::abs(pair.x), std::abs(pair.y)) > kMaxMapNumber) value.fail("too far from zero");
  return pair;
}

double number_in(Value table, std::string_view key, double otherwise) {
  const std::optional<Value> value = table.find(key);
  return value ? integer(*value) : otherwise;
}

double share_in(Value table, std::string_view key) {
  const std::optional<Value> value = table.find(key);
  if (value && std::abs(value->number()) > kMaxMapNumber) value->fail("too far from zero");
  return value ? value->number() : 0;
}

bool is_set(Value table, std::string_view key) {
  const std::optional<Value> value = table.find(key);
  return value && value->kind() == Kind::boolean && value->boolean();
}

std::string name_of(Value definition) {
  const std::optional<Value> name = definition.find("identifier");
  return name ? name->text() : "";
}

bool pack_value(Value entry, Numbers& numbers) {
  numbers.push_back(entry.whole_number(0, kLastTile));
  return true;
}

// Before 0.8, an IntGrid listed its cells, and counted its values from 0.
bool pack_listed_value(Value entry, Numbers& numbers) {
  numbers.push_back(entry.require("coordId").whole_number(0, kMaxMapNumber));
  numbers.push_back(entry.require("v").whole_number(-1, kLastTile - 1) + 1);
  return true;
}

bool pack_tile(Value entry, Numbers& numbers) {
  const Point at = pair_of(entry.require("px"));
  const std::optional<Value> given_flips = entry.find("f");
  const int flips = given_flips ? given_flips->whole_number(0, 3) : 0;
  numbers.push_back(static_cast<std::int32_t>(at.x));
  numbers.push_back(static_cast<std::int32_t>(at.y));
  numbers.push_back(entry.require("t").whole_number(0, kLastTile) | ((flips & 1) != 0 ? kFlipAcross : 0) |
                    ((flips & 2) != 0 ? kFlipDown : 0));
  return true;
}

constexpr std::array<formats::PackedList, 4> kPacked{{{"intGridCsv", pack_value},
                                                      {"intGrid", pack_listed_value},
                                                      {"gridTiles", pack_tile},
                                                      {"autoLayerTiles", pack_tile}}};

std::span<const std::uint32_t> packed_list(Value list) {
  if (list.kind() != Kind::list) list.fail_expecting("a list");
  return list.packed();
}

std::string trimmed(std::string_view text) {
  constexpr std::string_view kAround = " \t\r\"'{}";
  text.remove_prefix(std::min(text.find_first_not_of(kAround), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(kAround) + 1));
}

// A tile's custom data is free text. People write bare words, `key=value` lines or a flat JSON object.
void read_custom_data(Value data, Traits& traits, Budget& budget) {
  const std::string_view text = data.text();
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view entry = text.substr(at, text.find_first_of(",;\n", at) - at);
    budget.copies.spend(sizeof(Properties::value_type), data);
    if (const std::size_t sign = entry.find_first_of("=:"); sign != std::string_view::npos) {
      traits.properties[trimmed(entry.substr(0, sign))] = trimmed(entry.substr(sign + 1));
    } else if (std::string word = trimmed(entry); !word.empty()) {
      traits.tags.push_back(std::move(word));
    }
    at += entry.size() + 1;
  }
}

Point centre_of(Point cell, const Layer& layer) {
  return layer.origin + Point{(cell.x + 0.5) * layer.cell_size.x, (cell.y + 0.5) * layer.cell_size.y};
}

}  // namespace

Document parse_file(std::string_view bytes, const std::string& path) {
  return formats::parse_json(bytes, path, kPacked);
}

int integer(Value value) { return value.whole_number(-kMaxMapNumber, kMaxMapNumber); }

std::vector<Value> list_in(Value table, std::string_view key) {
  const std::optional<Value> list = table.find(key);
  return list ? list->list() : std::vector<Value>();
}

LayerReader::LayerReader(Value definitions, Budget& budget, std::vector<Tile>& tiles)
    : budget_(budget), tiles_(tiles) {
  for (const Value tileset : list_in(definitions, "tilesets")) add_tileset(tileset);
  for (const Value layer : list_in(definitions, "layers")) {
    add_values(layer);
    tile_pivots_[integer(layer.require("uid"))] = {share_in(layer, "tilePivotX"),
                                                   share_in(layer, "tilePivotY")};
  }
  for (const Value entity : list_in(definitions, "entities")) {
    entities_[integer(entity.require("uid"))] = {
        {number_in(entity, "width", 0), number_in(entity, "height", 0)},
        {share_in(entity, "pivotX"), share_in(entity, "pivotY")},
        is_set(entity, "resizableX"),
        is_set(entity, "resizableY")};
  }
}

void LayerReader::add_tileset(Value definition) {
  Palette& palette = tilesets_[integer(definition.require("uid"))];
  palette.plain.tileset = name_of(definition);
  const double side = definition.require("tileGridSize").whole_number(1, kMaxMapNumber);
  palette.plain.size = {side, side};
  for (const Value tag : list_in(definition, "enumTags")) {
    const std::string& name = tag.require("enumValueId").text();
    for (const Value id : list_in(tag, "tileIds")) {
      budget_.copies.spend(name.size(), id);
      palette.described[id.whole_number(0, kLastTile)].tags.push_back(name);
    }
  }
  for (const Value custom : list_in(definition, "customData")) {
    read_custom_data(custom.require("data"),
                     palette.described[custom.require("tileId").whole_number(0, kLastTile)], budget_);
  }
}

void LayerReader::add_values(Value definition) {
  Palette& palette = values_[integer(definition.require("uid"))];
  palette.plain.is_value = palette.plain.fills_cell = true;
  std::map<int, std::string> groups;
  for (const Value group : list_in(definition, "intGridValuesGroups"))
    groups[integer(group.require("uid"))] = name_of(group);
  int ordinal = 0;
  for (const Value value : list_in(definition, "intGridValues")) {
    Traits& traits = palette.described[static_cast<int>(number_in(value, "value", ++ordinal))];
    traits.name = name_of(value);
    const std::string& group = groups[static_cast<int>(number_in(value, "groupUid", 0))];
    budget_.copies.spend(group.size(), value);
    if (!group.empty()) traits.tags.push_back(group);
  }
}

Cell LayerReader::cell(Palette& palette, std::uint32_t id, Value at) {
  Cell& index = palette.in_use[id];
  if (index != 0) return index;
  budget_.tiles.spend(1, at);
  index = static_cast<Cell>(tiles_.size());
  Tile& tile = tiles_.emplace_back(palette.plain);
  tile.id = id;
  if (const auto described = palette.described.find(id); described != palette.described.end())
    tile.traits = described->second;
  budget_.copies.spend(tile.bytes(), at);
  return index;
}

Layer LayerReader::read(Value instance, Point level_origin) {
  constexpr std::array<std::string_view, 4> kTypes{"IntGrid", "Entities", "Tiles", "AutoLayer"};
  budget_.layers.spend(1, instance);
  const std::string_view type = kTypes[instance.require("__type").choice(kTypes)];
  Layer layer{instance.file(), instance.line(), {instance.require("__identifier").text()}};
  layer.cell_size.x = layer.cell_size.y = instance.require("__gridSize").whole_number(1, kMaxMapNumber);
  layer.origin = level_origin + Point{number_in(instance, "__pxTotalOffsetX", 0),
                                      number_in(instance, "__pxTotalOffsetY", 0)};
  layer.is_int_grid = type == "IntGrid";
  layer.stamps_are_automatic = type != "Tiles";

  if (layer.is_int_grid) add_int_grid(instance, layer);
  if (const auto tiles = instance.find(type == "Tiles" ? "gridTiles" : "autoLayerTiles"))
    add_stamps(instance, *tiles, layer);
  for (const Value table : list_in(instance, "entityInstances"))
    layer.objects.push_back(entity(table, layer));
  return layer;
}

void LayerReader::add_int_grid(Value instance, Layer& layer) {
  const Value uid = instance.require("layerDefUid");
  const auto palette = values_.find(integer(uid));
  if (palette == values_.end()) uid.fail("the project defines no such layer");
  Chunk& chunk = layer.chunks.emplace_back();
  chunk.width = instance.require("__cWid").whole_number(0, kMaxMapNumber);
  const std::size_t count =
      static_cast<std::size_t>(chunk.width) * instance.require("__cHei").whole_number(0, kMaxMapNumber);
  budget_.cells.spend(count, instance);

  if (const auto listed = instance.find("intGrid"); listed && !instance.find("intGridCsv")) {
    chunk.cells.resize(count);
    const std::span<const std::uint32_t> pairs = packed_list(*listed);
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
      if (pairs[i] >= count) listed->fail("cell " + std::to_string(pairs[i]) + " is outside the layer");
      chunk.cells[pairs[i]] = pairs[i + 1];
    }
  } else {
    const Value csv = instance.require("intGridCsv");
    const std::span<const std::uint32_t> values = packed_list(csv);
    if (values.size() != count)
      csv.fail("the layer " + in_quotes(layer.traits.name) + " holds " + std::to_string(values.size()) +
               " cells, and its size is " + std::to_string(count));
    chunk.cells.assign(values.begin(), values.end());
  }
  for (Cell& value : chunk.cells) {
    if (value != 0) value = cell(palette->second, value, instance);
  }
}

void LayerReader::add_stamps(Value instance, Value tiles, Layer& layer) {
  const std::span<const std::uint32_t> numbers = packed_list(tiles);
  if (numbers.empty()) return;
  budget_.cells.spend(numbers.size() / 3, tiles);
  const std::optional<Value> own = instance.find("overrideTilesetUid");
  const Value uid = own ? *own : instance.require("__tilesetDefUid");
  const auto found = tilesets_.find(integer(uid));
  if (found == tilesets_.end()) uid.fail("the project defines no such tileset");
  Palette& palette = found->second;
  // A tile of another size than its cell shares the pivot's point with it. A flip mirrors it about the cell.
  const Point pivot = tile_pivots_[static_cast<int>(number_in(instance, "layerDefUid", -1))];
  const Point slack = layer.cell_size - palette.plain.size;
  for (std::size_t i = 0; i < numbers.size(); i += 3) {
    const Point share{(numbers[i + 2] & kFlipAcross) != 0 ? 1 - pivot.x : pivot.x,
                      (numbers[i + 2] & kFlipDown) != 0 ? 1 - pivot.y : pivot.y};
    const double x = static_cast<std::int32_t>(numbers[i]) + share.x * slack.x;
    const double y = static_cast<std::int32_t>(numbers[i + 1]) + share.y * slack.y;
    const Cell flipped = cell(palette, numbers[i + 2] & kTileBits, tiles) | (numbers[i + 2] & kFlips);
    layer.stamps.push_back({layer.origin + Point{x, y + palette.plain.size.y}, flipped});
  }
}

Object LayerReader::entity(Value table, const Layer& layer) {
  Object object{.line = table.line()};
  if (const auto iid = table.find("iid")) object.id = iid->text();
  object.traits.class_name = table.require("__identifier").text();
  for (const Value tag : list_in(table, "__tags")) object.traits.tags.push_back(tag.text());

  const EntityForm usual = entities_[static_cast<int>(number_in(table, "defUid", -1))];
  const Point size{number_in(table, "width", usual.size.x), number_in(table, "height", usual.size.y)};
  const Point at = pair_of(table.require("px"));
  const std::optional<Value> given_pivot = table.find("__pivot");
  const Point pivot = given_pivot ? pair_of(*given_pivot) : usual.pivot;
  const Point top_left = layer.origin + at - Point{pivot.x * size.x, pivot.y * size.y};
  object.figure = Frame{top_left}(rectangle(size));
  // LDtk draws a path from the entity's cell, but from its centre along a side that can be resized.
  const std::optional<Value> own_cell = table.find("__grid");
  object.anchor = own_cell ? centre_of(pair_of(*own_cell), layer) : layer.origin + at;
  if (usual.resizable_x) object.anchor.x = top_left.x + size.x / 2;
  if (usual.resizable_y) object.anchor.y = top_left.y + size.y / 2;

  for (const Value field : list_in(table, "fieldInstances")) {
    if (const auto value = field.find("__value"))
      add_field(*value, field.require("__identifier").text(), layer, object);
  }
  return object;
}

void LayerReader::add_field(Value value, const std::string& key, const Layer& layer, Object& object) {
  budget_.copies.spend(key.size(), value);
  if (value.kind() == Kind::list) {
    int ordinal = 0;
    for (const Value entry : value.list()) {
      // The points of a list stay together, as one path.
      const bool is_point = entry.kind() == Kind::table && entry.find("cx");
      add_field(entry, is_point ? key : key + "[" + std::to_string(ordinal++) + "]", layer, object);
    }
  } else if (value.kind() != Kind::table) {
    if (value.kind() != Kind::null) object.traits.properties[key] = value.as_written();
  } else if (value.find("cx")) {
    object.point_fields[key].push_back(
        centre_of({number_in(value, "cx", 0), number_in(value, "cy", 0)}, layer));
  } else if (const auto target = value.find("entityIid")) {
    object.traits.properties[key] = target->text();
  } else {
    for (const Value member : value.members()) add_field(member, key + "." + member.key(), layer, object);
  }
}

}  // namespace foothold::importers::ldtk
