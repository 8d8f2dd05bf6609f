#include "tests/importers/maps.hpp"

#include <algorithm>
#include <stdexcept>

#include "shared/content/formats/level_reader.hpp"
#include "shared/support/text.hpp"

namespace foothold::test {
namespace {

importers::Imported import_text(importers::Editor editor, const std::string& text, const Options& options) {
  const auto read = [&](std::string path) {
    std::replace(path.begin(), path.end(), '\\', '/');  // As Windows writes it.
    if (path == "rules") return options.rules;
    if (!options.files.contains(path)) throw InputError("", "no such file", path);
    return options.files.at(path);
  };
  const auto list = [&](const std::string& folder) {
    Lines names;
    for (const auto& [path, contents] : options.files) {
      const std::size_t slash = path.rfind('/');
      if (folder == (slash == std::string::npos ? "." : path.substr(0, slash)))
        names.push_back(path.substr(slash + 1));
    }
    return names;
  };
  return importers::import_map({editor, "maps/map", text, options.rules.empty() ? "" : "rules",
                                options.level_name, read, options.limits, list, options.wants_rules,
                                options.contact});
}

std::string properties_xml(std::string list) {
  std::string xml;
  while (!list.empty()) {
    const std::string pair = list.substr(0, list.find(','));
    xml += "<property name='" + replaced(pair, "=", "' value='") + "'/>";
    list.erase(0, pair.size() + 1);
  }
  return "<properties>" + xml + "</properties>";
}

std::string points_text(const std::vector<Point>& points) {
  std::string text;
  for (const Point point : points) text += " " + number_text(point.x) + "," + number_text(point.y);
  return text;
}

}  // namespace

importers::Imported tiled(const std::string& text, const Options& options) {
  return import_text(importers::Editor::tiled, text, options);
}

importers::Imported ldtk(const std::string& text, const Options& options) {
  return import_text(importers::Editor::ldtk, text, options);
}

std::string tmx(const std::string& layers, const std::string& tiles, const std::string& tileset_attributes) {
  return "<map orientation='orthogonal' tilewidth='16' tileheight='16'>\n"
         "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16' tilecount='100' " +
         tileset_attributes + ">" + tiles + "</tileset>\n" + layers + "</map>";
}

std::string tile_layer(const std::string& name, const std::string& rows, const std::string& properties) {
  const auto height = std::count(rows.begin(), rows.end(), ';') + 1;
  const auto width = (std::count(rows.begin(), rows.end(), ',') + height) / height;
  std::string csv = rows;
  std::replace(csv.begin(), csv.end(), ';', ',');
  return "<layer name='" + name + "' width='" + std::to_string(width) + "' height='" +
         std::to_string(height) + "'>" + properties_xml(properties) + "<data encoding='csv'>" + csv +
         "</data></layer>";
}

std::string object_layer(const std::string& name, const std::string& objects) {
  return "<objectgroup name='" + name + "'>" + objects + "</objectgroup>";
}

std::string square(int column, const std::string& attributes, const std::string& properties) {
  return "<object x='" + std::to_string(column * 16) + "' y='0' width='16' height='16' " + attributes + ">" +
         properties_xml(properties) + "</object>";
}

std::string tile(int id, const std::string& properties, const std::string& shapes) {
  return "<tile id='" + std::to_string(id) + "'>" + properties_xml(properties) + "<objectgroup>" + shapes +
         "</objectgroup></tile>";
}

Lines shapes_of(const Level& level) {
  Lines lines;
  for (const Shape& shape : level.shapes) {
    std::string& line = lines.emplace_back(formats::kShapeKindNames[static_cast<std::size_t>(shape.kind)]);
    line += shape.geometry == Geometry::box       ? " box"
            : shape.geometry == Geometry::polygon ? " polygon"
                                                  : " line";
    std::vector<Point> points = shape.points;
    if (shape.geometry == Geometry::polygon) {
      // The corners alone, from left to right: a test need not say where the outline starts.
      std::sort(points.begin(), points.end(),
                [](Point a, Point b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
      points.erase(std::unique(points.begin(), points.end()), points.end());
    }
    line += points_text(points);
    if (!shape.surface.empty()) line += " " + shape.surface;
    if (shape.layer != 0) line += " layer " + std::to_string(shape.layer);
    if (!shape.droppable) line += " undroppable";
    if (shape.wind != Point{}) line += " wind" + points_text({shape.wind});
    if (shape.gravity) line += " gravity " + number_text(*shape.gravity);
    if (!shape.path) continue;
    line += " path" + points_text(shape.path->offsets) + " at " + number_text(shape.path->speed);
    if (shape.path->loop) line += " loop";
    if (shape.path->wait != 0) line += " wait " + number_text(shape.path->wait);
    if (shape.path->phase != 0) line += " phase " + number_text(shape.path->phase);
  }
  std::sort(lines.begin(), lines.end());
  return lines;
}

std::string first_row(const importers::Imported& imported, int columns) {
  std::string row(columns, '.');
  for (const Shape& shape : imported.level.shapes) {
    if (shape.geometry != Geometry::box || shape.points[1].y < -0.5) continue;
    for (int x = 0; x < columns; ++x) {
      if (shape.points[0].x < x + 0.5 && x + 0.5 < shape.points[1].x)
        row[x] = "SOLH"[static_cast<int>(shape.kind)];
    }
  }
  return row;
}

std::string rule_in(const std::string& warning) {
  return warning.substr(std::min(warning.find('\n'), warning.size()));
}

std::string sample_map(const std::string& name) {
  return FOOTHOLD_SOURCE_DIR "/tests/importers/samples/" + name;
}

std::string replaced(std::string text, const std::string& old_part, const std::string& new_part) {
  const std::size_t at = text.find(old_part);
  if (at == std::string::npos) throw std::logic_error("the text lacks " + old_part);
  return text.replace(at, old_part.size(), new_part);
}

}  // namespace foothold::test
