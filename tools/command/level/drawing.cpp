#include "tools/command/level/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>

#include "shared/content/formats/level_reader.hpp"
#include "shared/support/text.hpp"

namespace foothold::tools {
namespace {

constexpr double kMargin = 24;
constexpr double kHeader = 48;
constexpr double kLeastWidth = 560;
constexpr double kKeyWidth = 72;
constexpr double kLongestSide = 4'000;
constexpr double kLargestScale = 24;

// In the order of `ShapeKind`.
constexpr std::array<const char*, 6> kColours{"#4b5563", "#1d8cf8", "#c98a1b",
                                              "#e5383b", "#0aa5c2", "#7c8b12"};
static_assert(kColours.size() == formats::kShapeKindNames.size());
// The kinds before water are always in the key.
constexpr auto kUsualKinds = static_cast<std::size_t>(ShapeKind::water);
constexpr const char* kSpawnColour = "#12a150";
constexpr const char* kMarkerColour = "#9d4edd";
constexpr const char* kCrateColour = "#8b4a1c";
constexpr const char* kTriggerColour = "#c2187a";

// Anyone's bytes as XML text.
std::string escaped(std::string_view name) {
  std::string text;
  for (const char letter : printable(name)) {
    text += letter == '<'   ? "&lt;"
            : letter == '>' ? "&gt;"
            : letter == '&' ? "&amp;"
                            : std::string(1, letter);
    // XML forbids U+FFFE and U+FFFF, even escaped. They become the replacement character.
    if (text.ends_with("\xEF\xBF\xBE") || text.ends_with("\xEF\xBF\xBF")) text.back() = '\xBD';
  }
  return text;
}

std::string number(double value) { return number_text(std::round(value * 100) / 100); }

std::vector<Point> box_corners(Point min, Point max) { return {min, {max.x, min.y}, max, {min.x, max.y}}; }

std::vector<Point> corners_of(const Shape& shape) {
  return shape.geometry == Geometry::box ? box_corners(shape.points[0], shape.points[1]) : shape.points;
}

std::string effect_of(const Shape& zone) {
  std::string text;
  if (zone.wind != Point{}) text = "wind " + number(zone.wind.x) + ", " + number(zone.wind.y);
  if (zone.gravity) text += (text.empty() ? "gravity " : "; gravity ") + number(*zone.gravity);
  return text;
}

class Drawing {
 public:
  Drawing(std::ostream& out, const Level& level) : out_(out), level_(level) {
    for (const Shape& shape : level.shapes) {
      for (const Point point : shape.points) cover(point);
      if (!shape.path) continue;
      for (const Point offset : shape.path->offsets) cover(centre_of(shape) + offset);
    }
    for (std::size_t kind = 0; kind < kColours.size(); ++kind) {
      const auto is_it = [&](const Shape& shape) { return static_cast<std::size_t>(shape.kind) == kind; };
      if (kind < kUsualKinds || std::any_of(level.shapes.begin(), level.shapes.end(), is_it))
        kinds_.push_back(kind);
    }
    for (const Point spawn : level.spawns) cover(spawn, spawn + Point{0, 1});
    for (const Marker& marker : level.markers) cover(marker.min, marker.max);
    for (const LevelObject& object : level.objects) cover(object.min, object.max);
    if (min_.x > max_.x) cover({});
    scale_ = std::min(kLargestScale, kLongestSide / std::max({max_.x - min_.x, max_.y - min_.y, 1.0}));
  }

  void draw(const std::string& title) {
    const auto more_keys = static_cast<double>(kinds_.size() - kUsualKinds + (has_contact() ? 1 : 0));
    const std::string width =
        number(std::max(kLeastWidth + more_keys * kKeyWidth, (max_.x - min_.x) * scale_ + 2 * kMargin));
    const std::string height = number((max_.y - min_.y) * scale_ + 2 * kMargin + kHeader);
    out_ << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << width << R"(" height=")" << height
         << R"(" viewBox="0 0 )" << width << ' ' << height
         << R"(" font-family="sans-serif" font-size="12" stroke-linejoin="round">)" << '\n'
         << R"(<rect width="100%" height="100%" fill="white"/>)" << '\n';
    draw_header(title);
    for (const std::size_t kind : kinds_) {
      open_group(formats::kShapeKindNames[kind], kColours[kind], kind < kUsualKinds ? 0.45 : 0.15);
      for (const Shape& shape : level_.shapes) {
        if (static_cast<std::size_t>(shape.kind) == kind) draw_shape(shape);
      }
      out_ << "</g>\n";
    }
    if (has_contact()) draw_contact();
    open_group("marker", kMarkerColour, 0.04);
    for (const Marker& marker : level_.markers) draw_marker(marker);
    out_ << "</g>\n";
    open_group("spawn", kSpawnColour, 1);
    for (const Point feet : level_.spawns)
      outline("polygon", box_corners(feet - Point{0.25, 0}, feet + Point{0.25, 1}));
    out_ << "</g>\n</svg>\n";
  }

 private:
  template <class... More>
  void cover(Point point, More... more) {
    min_ = {std::min(min_.x, point.x), std::min(min_.y, point.y)};
    max_ = {std::max(max_.x, point.x), std::max(max_.y, point.y)};
    (cover(more), ...);
  }

  static Point centre_of(const Shape& shape) {
    Point sum;
    for (const Point point : shape.points) sum = sum + point;
    const auto count = static_cast<double>(shape.points.size());
    return {sum.x / count, sum.y / count};
  }

  [[nodiscard]] Point on_page(Point metres) const {
    return {kMargin + (metres.x - min_.x) * scale_, kMargin + kHeader + (max_.y - metres.y) * scale_};
  }

  void open_group(std::string_view name, const char* colour, double opacity) {
    out_ << "<g id=\"" << name << "\" stroke=\"" << colour << "\" fill=\"" << colour << "\" fill-opacity=\""
         << number(opacity) << "\">\n";
  }

  void outline(std::string_view element, const std::vector<Point>& points, const char* style = "") {
    out_ << '<' << element << " points=\"";
    for (const Point point : points)
      out_ << number(on_page(point).x) << ',' << number(on_page(point).y) << ' ';
    out_ << '"' << style << "/>\n";
  }

  void label(Point at, std::string_view text, const std::string& style) {
    out_ << "<text x=\"" << number(at.x) << "\" y=\"" << number(at.y)
         << R"(" stroke="none" fill-opacity="1" )" << style << '>' << escaped(text) << "</text>\n";
  }

  void draw_header(const std::string& title) {
    label({kMargin, kMargin},
          title + ": x " + number(min_.x) + " to " + number(max_.x) + " m, y " + number(min_.y) + " to " +
              number(max_.y) + " m",
          R"(fill="black")");
    double x = kMargin;
    const auto key = [&](std::string_view name, const char* colour) {
      label({x, kMargin + 20}, name, std::string(R"(font-weight="bold" fill=")") + colour + '"');
      x += kKeyWidth;
    };
    for (const std::size_t kind : kinds_) key(formats::kShapeKindNames[kind], kColours[kind]);
    key("spawn", kSpawnColour);
    key("marker", kMarkerColour);
    if (!has_contact()) return;
    key("crate", kCrateColour);
    key("trigger", kTriggerColour);
  }

  void draw_shape(const Shape& shape) {
    const bool is_line = shape.geometry == Geometry::line;
    outline(is_line ? "polyline" : "polygon", corners_of(shape),
            is_line ? R"( fill="none" stroke-width="3")" : "");
    const Point centre = centre_of(shape);
    if (!shape.surface.empty())
      label(on_page(centre) + Point{0, 3}, shape.surface,
            R"(fill="black" font-size="8" text-anchor="middle")");
    if (const std::string effect = effect_of(shape); !effect.empty())
      label(on_page(centre) + Point{0, 13}, effect, R"(font-size="9" text-anchor="middle")");
    if (!shape.path) return;
    std::vector<Point> course = shape.path->offsets;
    if (shape.path->loop) course.push_back(course.front());
    for (Point& offset : course) offset = offset + centre;
    outline("polyline", course, R"( fill="none" stroke="black" stroke-width="2" stroke-dasharray="4 3")");
  }

  [[nodiscard]] bool has_contact() const { return !level_.objects.empty() || !level_.triggers.empty(); }

  void draw_contact() {
    open_group("crate", kCrateColour, 0.45);
    for (const LevelObject& crate : level_.objects) {
      outline("polygon", box_corners(crate.min, crate.max));
      const Point centre{(crate.min.x + crate.max.x) / 2, (crate.min.y + crate.max.y) / 2};
      if (crate.pushers > 1)
        label(on_page(centre) + Point{0, 4}, std::to_string(crate.pushers),
              R"(fill="black" text-anchor="middle")");
    }
    out_ << "</g>\n";
    open_group("trigger", kTriggerColour, 0);
    for (const Trigger& trigger : level_.triggers) draw_trigger(trigger);
    out_ << "</g>\n";
  }

  void draw_trigger(const Trigger& trigger) {
    const Shape& shape = level_.shapes.at(static_cast<std::size_t>(trigger.shape));
    outline(shape.geometry == Geometry::line ? "polyline" : "polygon", corners_of(shape),
            R"( stroke-width="2" stroke-dasharray="3 2")");
    Point at = on_page(centre_of(shape)) + Point{0, shape.surface.empty() ? 3.0 : -6.0};
    const auto say = [&](const std::string& text) {
      label(at, text, R"(font-size="9" text-anchor="middle")");
      at.y -= 10;
    };
    // Tiles crumble one by one, so this must fit in a metre.
    if (trigger.crumble) say(number(trigger.crumble->after) + "s");
    if (!trigger.path_while.empty()) say("moves while " + trigger.path_while);
    if (!trigger.on_while.empty()) say("on while " + trigger.on_while);
    if (!trigger.off_while.empty()) say("off while " + trigger.off_while);
  }

  void draw_marker(const Marker& marker) {
    const double reach = marker.min == marker.max ? 3 / scale_ : 0;
    outline("polygon", box_corners(marker.min - Point{reach, reach}, marker.max + Point{reach, reach}),
            R"( stroke-opacity="0.5")");
    label(on_page({marker.min.x, marker.max.y}) + Point{0, -4}, marker.name, R"(font-size="9")");
  }

  std::ostream& out_;
  const Level& level_;
  std::vector<std::size_t> kinds_;  ///< Those that have a key and a group.
  Point min_{HUGE_VAL, HUGE_VAL};
  Point max_{-HUGE_VAL, -HUGE_VAL};
  double scale_ = 1;  ///< Of the page's units to a metre.
};

}  // namespace

void draw_level(std::ostream& out, const Level& level, const std::string& title) {
  Drawing(out, level).draw(title);
}

}  // namespace foothold::tools
