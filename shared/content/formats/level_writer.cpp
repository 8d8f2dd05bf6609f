#include "shared/content/formats/level_writer.hpp"

#include <map>
#include <ostream>

#include "shared/content/documents/limits.hpp"
#include "shared/content/formats/level_reader.hpp"
#include "shared/support/json.hpp"

namespace foothold::formats {
namespace {

Json point_json(Point point) { return {number_json(point.x), number_json(point.y)}; }

Json points_json(const std::vector<Point>& points) {
  Json list = Json::array();
  for (const Point point : points) list.push_back(point_json(point));
  return list;
}

Json box_json(Point min, Point max) {
  return {number_json(min.x), number_json(min.y), number_json(max.x), number_json(max.y)};
}

Json path_json(const Path& path) {
  Json json{{"offsets", points_json(path.offsets)}, {"speed", number_json(path.speed)}};
  if (path.loop) json["loop"] = true;
  if (path.wait != 0) json["wait"] = number_json(path.wait);
  if (path.phase != 0) json["phase"] = number_json(path.phase);
  return json;
}

Json shape_json(const Shape& shape) {
  Json json{{"kind", kShapeKindNames[static_cast<std::size_t>(shape.kind)]}};
  if (shape.geometry == Geometry::box) {
    json["box"] = box_json(shape.points.at(0), shape.points.at(1));
  } else {
    json[shape.geometry == Geometry::polygon ? "polygon" : "line"] = points_json(shape.points);
  }
  if (!shape.surface.empty()) json["surface"] = shape.surface;
  if (shape.layer != 0) json["layer"] = shape.layer;
  if (!shape.droppable) json["droppable"] = false;
  if (shape.wind != Point{}) json["wind"] = point_json(shape.wind);
  if (shape.gravity) json["gravity"] = number_json(*shape.gravity);
  if (shape.path) json["path"] = path_json(*shape.path);
  return json;
}

void add_trigger(Json& shape, const Trigger& trigger) {
  if (!trigger.path_while.empty()) shape["path"]["while"] = trigger.path_while;
  if (!trigger.off_while.empty()) shape["off_while"] = trigger.off_while;
  if (!trigger.on_while.empty()) shape["on_while"] = trigger.on_while;
  if (!trigger.crumble) return;
  shape["crumble"]["after"] = number_json(trigger.crumble->after);
  if (trigger.crumble->back) shape["crumble"]["back"] = number_json(*trigger.crumble->back);
}

Json object_json(const LevelObject& object) {
  Json json{{"kind", kObjectKindNames[static_cast<std::size_t>(object.kind)]},
            {"box", box_json(object.min, object.max)}};
  if (object.pushers != 1) json["pushers"] = object.pushers;
  return json;
}

Json marker_json(const Marker& marker) {
  Json json{{"name", marker.name}};
  if (marker.min == marker.max) {
    json["point"] = point_json(marker.min);
  } else {
    json["box"] = box_json(marker.min, marker.max);
  }
  if (!marker.properties.empty()) json["properties"] = marker.properties;
  return json;
}

/// Entry by entry, since a million shapes would take a gigabyte as one JSON value.
template <class T, class ToJson>
void write_list(std::ostream& out, const char* key, const std::vector<T>& list, ToJson to_json) {
  out << ",\n \"" << key << "\": [";
  for (const T& item : list)
    out << (&item == list.data() ? "\n  " : ",\n  ") << to_spaced_text(to_json(item));
  out << "]";
}

}  // namespace

void write_level(std::ostream& out, const Level& level) {
  out << "{\"version\": " << kFormatVersion
      << ",\n \"spawns\": " << to_spaced_text(points_json(level.spawns));
  std::map<ShapeId, const Trigger*> triggers;
  for (const Trigger& trigger : level.triggers) triggers[trigger.shape] = &trigger;
  write_list(out, "shapes", level.shapes, [&](const Shape& shape) {
    Json json = shape_json(shape);
    const auto trigger = triggers.find(static_cast<ShapeId>(&shape - level.shapes.data()));
    if (trigger != triggers.end()) add_trigger(json, *trigger->second);
    return json;
  });
  if (!level.objects.empty()) write_list(out, "objects", level.objects, object_json);
  if (!level.markers.empty()) write_list(out, "markers", level.markers, marker_json);
  out << "}\n";
}

}  // namespace foothold::formats
