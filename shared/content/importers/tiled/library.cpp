#include "shared/content/importers/tiled/library.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "shared/content/documents/text_file.hpp"
#include "shared/content/importers/tiled/fields.hpp"
#include "shared/content/importers/tiled/xml.hpp"

namespace foothold::importers::tiled {
namespace {

using formats::same_word;

constexpr int kLastTile = kTileBits;

Point alignment_of(Value tileset) {
  constexpr std::array<std::string_view, 10> kNames{"topleft",     "top",        "topright",   "left",
                                                    "center",      "right",      "bottomleft", "bottom",
                                                    "bottomright", "unspecified"};
  constexpr std::size_t kBottomLeft = 6;
  const std::optional<Value> given = tileset.find("objectalignment");
  std::size_t index = given ? given->choice(kNames) : kBottomLeft;
  if (index == kNames.size() - 1) index = kBottomLeft;
  const std::size_t row = index / 3;
  return {static_cast<double>(index % 3) / 2, static_cast<double>(row) / 2};
}

// Changes the sides that the table gives.
void read_size(Value table, std::string_view width, std::string_view height, Point& size) {
  const Point given{number_in(table, width, 0), number_in(table, height, 0)};
  size = {given.x >= 1 ? given.x : size.x, given.y >= 1 ? given.y : size.y};
}

Tile plain_tile(Value tileset, Point grid) {
  Tile tile;
  tile.tileset = text_in(tileset, "name");
  tile.size = grid;
  read_size(tileset, "tilewidth", "tileheight", tile.size);
  if (const auto offset = tileset.find("tileoffset"))
    tile.offset = {number_in(*offset, "x", 0), number_in(*offset, "y", 0)};
  tile.alignment = alignment_of(tileset);
  tile.fills_cell = same_word(text_in(tileset, "tilerendersize"), "grid");
  tile.keeps_aspect = same_word(text_in(tileset, "fillmode"), "preserve-aspect-fit");
  return tile;
}

// A point drawn freehand near a tile's side was meant to be on it. One on a whole pixel is where it was put.
double snapped_share(double pixels, double size) {
  const double tolerance = pixels == std::floor(pixels) ? 0 : std::max(0.4, size / 40);
  if (std::abs(pixels) <= tolerance) return 0;
  return std::abs(pixels - size) <= tolerance ? 1 : pixels / size;
}

// Before 1.2, JSON kept tiles in tables by their numbers.
std::uint32_t number_from_key(Value member) {
  const std::string& key = member.key();
  std::uint32_t id = 0;
  const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), id);
  if (error != std::errc{} || end != key.data() + key.size()) member.fail("the key is not a tile's number");
  return id;
}

}  // namespace

Numbering Library::numbering_of(Value file) {
  Numbering numbering;
  for (const Value entry : entries(file, "tilesets", "tileset")) {
    const Value first = entry.require("firstgid");
    Tileset*& owner = numbering[whole_number(first, 1, kLastTile)];
    // One without tiles takes up no numbers, so the next begins where it does.
    if (owner != nullptr && (owner->count.value_or(0) > 0 || !owner->described.empty()))
      first.fail("two tilesets begin at this number");
    owner = tileset(entry);
  }
  return numbering;
}

Tileset* Library::tileset(Value table) {
  // Tiled's own tileset for automapping is in no file, and says nothing of its tiles.
  if (const auto source = table.find("source"); source && source->text() != ":/automap-tiles.tsx") {
    const std::string path = Sources::resolve(*source);
    if (!tileset_files_.contains(path)) {
      sources_.follow(*source, [&](const std::string& bytes, const std::string& name) {
        tileset_files_.emplace(path, tileset(parse_file(bytes, name, "tileset").root()));
      });
    }
    return tileset_files_.at(path);
  }
  Tileset& set = tilesets_.emplace_back();
  set.plain = plain_tile(table, grid_);
  if (const auto count = table.find("tilecount")) {
    // Tiled writes 0 when it could not find the image.
    if (const int given = whole_number(*count, 0, kLastTile); given > 0) set.count = given;
  }
  const std::optional<Value> tiles = table.find("tiles");
  const bool by_key = tiles && tiles->kind() == Kind::table;
  for (const Value tile : by_key ? tiles->members() : entries(table, "tiles", "tile")) {
    const std::uint32_t id = by_key ? number_from_key(tile) : whole_number(tile.require("id"), 0, kLastTile);
    set.described[id] = described_tile(tile, set.plain);
    if (tile.find("image")) set.count = 0;
  }
  if (const auto old_properties = table.find("tileproperties")) {
    for (const Value properties : old_properties->members()) {
      budget_.copies.spend(set.plain.bytes(), properties);
      Tile& tile = set.described.try_emplace(number_from_key(properties), set.plain).first->second;
      properties_.add_properties(properties, tile.traits);
    }
  }
  return &set;
}

Tile Library::described_tile(Value table, const Tile& plain) {
  budget_.copies.spend(plain.bytes(), table);
  Tile tile = plain;
  tile.traits = properties_.traits_of(table);
  if (const auto image = table.find("image"); image && image->kind() == Kind::table)
    read_size(*image, "width", "height", tile.size);
  read_size(table, "imagewidth", "imageheight", tile.size);
  read_size(table, "width", "height", tile.size);

  const std::optional<Value> group = table.find("objectgroup");
  if (!group) return tile;
  tile.traits.merge_properties(properties_.traits_of(*group));
  const Point offset{number_in(*group, "offsetx", 0), number_in(*group, "offsety", 0)};
  for (const Value entry : entries(*group, "objects", "object")) {
    Object shape = object(entry, {}, offset);
    if (!shape.figure.can_be_shape()) continue;
    for (Point& point : shape.figure.points)
      point = {snapped_share(point.x, tile.size.x), snapped_share(point.y, tile.size.y)};
    tile.parts.push_back({std::move(shape.figure), std::move(shape.traits)});
  }
  return tile;
}

Cell Library::cell(const Numbering& numbering, std::uint32_t gid, Value at) {
  const std::uint32_t number = gid & kTileBits;
  if (number == 0) return 0;
  auto owner = numbering.upper_bound(number);
  if (owner == numbering.begin()) at.fail("tile " + std::to_string(number) + " belongs to no tileset");
  Tileset& set = *(--owner)->second;
  const std::uint32_t id = number - owner->first;

  Cell& index = set.in_use[id];
  if (index == 0) {
    const auto described = set.described.find(id);
    const Tile& model = described != set.described.end() ? described->second : set.plain;
    budget_.tiles.spend(1, at);
    budget_.copies.spend(model.bytes(), at);
    index = static_cast<Cell>(tiles_.size());
    Tile& tile = tiles_.emplace_back(model);
    tile.id = id;
    tile.missing = described == set.described.end() && set.count && id >= *set.count;
  }
  return index | (gid & kFlips);
}

const Library::Draft& Library::template_at(Value reference) {
  const std::string path = Sources::resolve(reference);
  if (!template_files_.contains(path)) {
    sources_.follow(reference, [&](const std::string& bytes, const std::string& name) {
      const Document file = parse_file(bytes, name, "template");
      Draft drafted = draft(file.root().require("object"), numbering_of(file.root()));
      drafted.template_name = formats::file_name(formats::path_from(name).stem());
      template_files_.emplace(path, std::move(drafted));
    });
  }
  return template_files_.at(path);
}

Library::Draft Library::draft(Value table, const Numbering& numbering) {
  const std::optional<Value> reference = table.find("template");
  Draft result = reference ? template_at(*reference) : Draft{};
  budget_.copies.spend(result.traits.bytes() + result.points.size() * sizeof(Point), table);
  Traits own = properties_.traits_of(table);
  own.inherit(result.traits);
  result.traits = std::move(own);

  result.size = {number_in(table, "width", result.size.x), number_in(table, "height", result.size.y)};
  result.rotation = number_in(table, "rotation", result.rotation);
  if (const auto tile = table.find("gid")) result.cell = cell(numbering, gid(*tile), *tile);
  if (has(table, "point")) result.outline = Outline::point;
  if (has(table, "ellipse")) result.outline = Outline::ellipse;
  if (has(table, "capsule")) result.outline = Outline::capsule;
  if (const auto text = table.find("text")) {
    result.outline = Outline::text;
    result.traits.properties["text"] = text_in(*text, "text") + text_in(*text, kXmlText);
  }
  for (const Outline outline : {Outline::polygon, Outline::polyline}) {
    const std::optional<Value> given = table.find(outline == Outline::polygon ? "polygon" : "polyline");
    if (!given) continue;
    result.points = points(*given);
    result.outline = result.points.empty() ? Outline::point : outline;
  }
  return result;
}

// About the object's own position, before it is turned.
Figure Library::figure_of(const Draft& draft) const {
  const Point size = draft.size;
  if (draft.cell != 0) {
    const Tile& tile = tiles_[draft.cell & kTileBits];
    const Point box{size.x != 0 ? size.x : tile.size.x, size.y != 0 ? size.y : tile.size.y};
    const Point bottom_left{-tile.alignment.x * box.x, (1 - tile.alignment.y) * box.y};
    return tile.frame(draft.cell, bottom_left, box)(rectangle({1, 1}));
  }
  if (draft.outline == Outline::polygon) return {Form::polygon, draft.points};
  if (draft.outline == Outline::polyline) return {Form::polyline, draft.points};
  if (draft.outline == Outline::point || size == Point{}) return {Form::point, {Point{}}};
  if (draft.outline == Outline::text) return {Form::text, rectangle(size).points};
  if (draft.outline == Outline::ellipse) return rounded(size, {size.x / 2, size.y / 2});
  const double radius = std::min(size.x, size.y) / 2;
  return draft.outline == Outline::capsule ? rounded(size, {radius, radius}) : rectangle(size);
}

Object Library::object(Value table, const Numbering& numbering, Point offset) {
  Draft drafted = draft(table, numbering);
  Object result{text_in(table, "id"), table.line(), std::move(drafted.traits)};
  result.anchor = offset + Point{number_in(table, "x", 0), number_in(table, "y", 0)};
  result.figure = turned(result.anchor, drafted.rotation)(figure_of(drafted));
  result.tile = drafted.cell & kTileBits;
  budget_.copies.spend(tiles_[result.tile].traits.bytes(), table);
  const bool has_own_class = !result.traits.class_name.empty();
  result.traits.inherit(tiles_[result.tile].traits);
  properties_.add_defaults(Use::object, result.traits);
  if (!has_own_class) properties_.add_defaults(Use::tile, result.traits);
  result.template_name = std::move(drafted.template_name);
  return result;
}

}  // namespace foothold::importers::tiled
