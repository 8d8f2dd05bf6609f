#include "shared/formats/level_writer.hpp"

#include <array>
#include <charconv>
#include <ostream>

#include "shared/documents/limits.hpp"
#include "shared/formats/level_reader.hpp"
#include "shared/math/text.hpp"

namespace foothold::formats {
namespace {

std::string number(double value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string coordinates(Point point) { return number(point.x) + ", " + number(point.y); }

std::string point_list(const std::vector<Point>& points) {
  std::string text;
  for (const Point point : points) text += (text.empty() ? "[" : ", [") + coordinates(point) + "]";
  return "[" + text + "]";
}

std::string box(Point min, Point max) {
  return R"("box": [)" + coordinates(min) + ", " + coordinates(max) + "]";
}

std::string entry(const Shape& shape) {
  std::string text =
      R"({"kind": ")" + std::string(kShapeKindNames[static_cast<std::size_t>(shape.kind)]) + R"(", )";
  if (shape.geometry == Geometry::box) {
    text += box(shape.points.at(0), shape.points.at(1));
  } else {
    text +=
        (shape.geometry == Geometry::polygon ? R"("polygon": )" : R"("line": )") + point_list(shape.points);
  }
  if (!shape.surface.empty()) text += R"(, "surface": )" + json_quoted(shape.surface);
  if (shape.layer != 0) text += R"(, "layer": )" + std::to_string(shape.layer);
  if (!shape.droppable) text += R"(, "droppable": false)";
  if (shape.path)
    text += R"(, "path": {"offsets": )" + point_list(shape.path->offsets) + R"(, "speed": )" +
            number(shape.path->speed) + "}";
  return text + "}";
}

std::string entry(const Marker& marker) {
  std::string text = R"({"name": )" + json_quoted(marker.name) + ", ";
  text += marker.min == marker.max ? R"("point": [)" + coordinates(marker.min) + "]"
                                   : box(marker.min, marker.max);
  std::string properties;
  for (const auto& [key, value] : marker.properties)
    properties += (properties.empty() ? "" : ", ") + json_quoted(key) + ": " + json_quoted(value);
  return text + (properties.empty() ? "}" : R"(, "properties": {)" + properties + "}}");
}

template <class T>
void write_list(std::ostream& out, const char* key, const std::vector<T>& list) {
  out << ",\n \"" << key << "\": [";
  for (const T& item : list) out << (&item == list.data() ? "\n  " : ",\n  ") << entry(item);
  out << "]";
}

}  // namespace

void write_level(std::ostream& out, const Level& level) {
  out << "{\"version\": " << kFormatVersion << ",\n \"spawns\": " << point_list(level.spawns);
  write_list(out, "shapes", level.shapes);
  if (!level.markers.empty()) write_list(out, "markers", level.markers);
  out << "}\n";
}

}  // namespace foothold::formats
