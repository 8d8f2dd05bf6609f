#include "shared/content/formats/level_reader.hpp"
#include "foothold/contact.hpp"

#include <charconv>

namespace foothold::formats {
namespace {

constexpr std::array<ListLimit, 2> kLevelLists{{{"shapes", kMaxShapes}, {"objects", kMaxCrates}}};

std::vector<Point> read_points(Value list, std::size_t limit) {
  const std::vector<Value> entries = list.list();
  list.check_count(entries.size(), limit, "points");
  std::vector<Point> points;
  points.reserve(entries.size());
  for (const Value entry : entries) points.push_back(entry.point());
  return points;
}

std::vector<Point> read_box(Value box) {
  const std::vector<Value> sides = box.kind() == Kind::list ? box.list() : std::vector<Value>();
  if (sides.size() != 4) box.fail_expecting("[x0, y0, x1, y1]");
  return {{sides[0].number(), sides[1].number()}, {sides[2].number(), sides[3].number()}};
}

void read_geometry(Value table, Shape& shape) {
  const std::optional<Value> box = table.find("box");
  const std::optional<Value> polygon = table.find("polygon");
  const std::optional<Value> line = table.find("line");
  if (static_cast<int>(box.has_value()) + polygon.has_value() + line.has_value() != 1) {
    table.fail(R"(a shape needs exactly one of "box", "polygon" and "line")");
  }
  if (box) {
    shape.points = read_box(*box);
  } else {
    shape.geometry = polygon ? Geometry::polygon : Geometry::line;
    shape.points = read_points(polygon ? *polygon : *line, kMaxPointsPerShape);
  }
}

Path read_path(Value table) {
  table.allow_keys({"offsets", "speed", "while", "loop", "wait", "phase"});
  Path path{read_points(table.require("offsets"), kMaxPointsPerShape), table.require("speed").number()};
  if (const auto loop = table.find("loop")) path.loop = loop->boolean();
  if (const auto wait = table.find("wait")) path.wait = wait->number();
  if (const auto phase = table.find("phase")) path.phase = phase->number();
  return path;
}

Shape read_shape(Value table) {
  table.allow_keys({"kind", "box", "polygon", "line", "surface", "layer", "droppable", "path", "off_while",
                    "on_while", "crumble", "wind", "gravity"});
  Shape shape;
  shape.kind = static_cast<ShapeKind>(table.require("kind").choice(kShapeKindNames));
  read_geometry(table, shape);
  if (const auto surface = table.find("surface")) shape.surface = surface->text();
  if (const auto layer = table.find("layer")) shape.layer = layer->whole_number(0, 15);
  if (const auto droppable = table.find("droppable")) shape.droppable = droppable->boolean();
  if (const auto path = table.find("path")) shape.path = read_path(*path);
  if (const auto wind = table.find("wind")) shape.wind = wind->point();
  if (const auto gravity = table.find("gravity")) shape.gravity = gravity->number();
  return shape;
}

std::string read_marker_name(std::optional<Value> name) {
  if (name && name->text().empty()) name->fail_expecting("a marker's name");
  return name ? name->text() : "";
}

Crumble read_crumble(Value table) {
  table.allow_keys({"after", "back"});
  Crumble crumble{table.require("after").number()};
  if (const auto back = table.find("back")) crumble.back = back->number();
  return crumble;
}

LevelObject read_object(Value table) {
  table.allow_keys({"kind", "box", "pushers"});
  const std::size_t kind = table.require("kind").choice(std::span(kObjectKindNames).first(1));
  const std::vector<Point> corners = read_box(table.require("box"));
  LevelObject object{static_cast<ObjectKind>(kind), corners[0], corners[1]};
  if (const auto pushers = table.find("pushers"))
    object.pushers = pushers->whole_number(1, kMaxContactCharacters);
  return object;
}

Marker read_marker(Value table) {
  table.allow_keys({"name", "point", "box", "properties"});
  Marker marker{table.require("name").text()};
  const std::optional<Value> point = table.find("point");
  const std::optional<Value> box = table.find("box");
  if (point.has_value() == box.has_value()) table.fail(R"(a marker needs exactly one of "point" and "box")");
  const std::vector<Point> corners = point ? std::vector{point->point()} : read_box(*box);
  marker.min = corners.front();
  marker.max = corners.back();
  if (const auto properties = table.find("properties")) {
    for (const Value property : properties->members()) {
      const bool added = marker.properties.emplace(property.key(), property.as_written()).second;
      if (!added) property.fail("this key is given twice");
    }
  }
  return marker;
}

}  // namespace

std::optional<std::size_t> index_in(std::string_view place, std::string_view list) {
  if (!place.starts_with(list) || !place.substr(list.size()).starts_with('[')) return std::nullopt;
  std::size_t index = 0;
  std::from_chars(place.data() + list.size() + 1, place.data() + place.size(), index);
  return index;
}

StreamedList LevelReader::shapes(std::size_t depth) {
  return {"shapes", depth, kLevelLists, [this](Value shape) { take_shape(shape); }};
}

void LevelReader::take_shape(Value shape) {
  shape_lines_.push_back(shape.line());
  shape.check_count(shape_lines_.size(), kMaxShapes, "shapes");
  if (first_error_) return;
  try {
    const Shape& added = shapes_.emplace_back(read_shape(shape));
    points_ += added.points.size() + (added.path ? added.path->offsets.size() : 0);
    take_trigger(shape);
  } catch (const InputError&) {
    // It waits, since a newer `version` further down would be the real cause.
    first_error_ = std::current_exception();
  }
  shape.check_count(points_, kMaxPoints, "points in a level");
  shape.check_count(triggers_.size(), kMaxTriggers, "shapes with triggers");
}

void LevelReader::take_trigger(Value shape) {
  const std::size_t index = shapes_.size() - 1;
  const std::optional<Value> path = shapes_.back().path ? shape.find("path") : std::nullopt;
  const auto noted = [&](const char* key, std::optional<Value> value) {
    if (value) trigger_lines_["shapes[" + std::to_string(index) + "]." + key] = value->line();
    return value;
  };
  const std::optional<Value> off_while = noted("off_while", shape.find("off_while"));
  const std::optional<Value> on_while = noted("on_while", shape.find("on_while"));
  const std::optional<Value> path_while = noted("path.while", path ? path->find("while") : std::nullopt);
  const std::optional<Value> crumble = noted("crumble", shape.find("crumble"));
  if (!off_while && !on_while && !path_while && !crumble) return;
  Trigger trigger{static_cast<ShapeId>(index), read_marker_name(off_while), read_marker_name(on_while),
                  read_marker_name(path_while)};
  if (crumble) trigger.crumble = read_crumble(*crumble);
  triggers_.push_back(std::move(trigger));
}

Level LevelReader::finish(Value level) {
  level.check_version();
  level.allow_keys({"version", "spawns", "shapes", "markers", "objects"});
  if (const Value list = level.require("shapes"); list.kind() != Kind::list) list.fail_expecting("a list");
  if (first_error_) std::rethrow_exception(first_error_);

  Level result;
  result.shapes = std::move(shapes_);
  result.triggers = std::move(triggers_);
  if (const auto spawns = level.find("spawns")) result.spawns = read_points(*spawns, kMaxSpawns);
  if (const auto markers = level.find("markers")) {
    const std::vector<Value> entries = markers->list();
    markers->check_count(entries.size(), kMaxMarkers, "markers");
    for (const Value entry : entries) result.markers.push_back(read_marker(entry));
  }
  if (const auto objects = level.find("objects")) {
    const std::vector<Value> entries = objects->list();
    objects->check_count(entries.size(), kMaxCrates, "objects");
    for (const Value entry : entries) result.objects.push_back(read_object(entry));
  }
  return result;
}

World LevelReader::finish(Value level, Settings settings) {
  Level contents = finish(level);
  try {
    return World(std::move(contents), std::move(settings));
  } catch (const InputError& error) {
    throw locate(level, error);
  }
}

InputError LevelReader::locate(Value level, const InputError& error) const {
  if (const auto known = trigger_lines_.find(error.place()); known != trigger_lines_.end())
    return level.locate(error, known->second);
  const std::size_t index = index_in(error.place(), "shapes").value_or(shape_lines_.size());
  return level.locate(error, index < shape_lines_.size() ? shape_lines_[index] : 0);
}

}  // namespace foothold::formats
