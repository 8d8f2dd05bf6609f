#include "shared/content/importers/building/builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shared/content/importers/building/findings.hpp"
#include "shared/content/importers/building/plates.hpp"
#include "shared/content/importers/building/shape_set.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

/// What a tile or an object turns into, wherever it is put.
struct Plan {
  const Thing* thing;
  std::vector<Figure> figures{};  ///< In its frame.
  std::uint32_t style = 0;
  ShapeSet::Outcome worst = ShapeSet::Outcome::added;
};

class Builder {
 public:
  Builder(const Map& map, const Rules& rules, Warnings& warnings, Budget& budget)
      : map_(map),
        rules_(rules),
        warnings_(warnings),
        budget_(budget),
        scale_(rules.pixels_per_metre.value_or(map.tile_width)),
        shapes_(scale_, budget.max_shapes),
        plans_by_tile_(map.tiles.size()) {}

  void add(const Layer& layer, const std::vector<Thing>& things) {
    layer_ = &layer;
    for (const Thing& thing : things) {
      if (thing.role() == Role::ignore) continue;
      at_place(thing.object, [&] { add_thing(thing); });
    }
    at_place(nullptr, [&] { place_cells(); });
    for (const Thing& thing : things) {
      for (const Plan& plan : std::exchange(plans_by_tile_[thing.tile], {})) warn_of(plan);
    }
  }

  Imported finish() {
    Place place = rules_.spawn_place;
    try {
      for (const Point spawn : rules_.spawns) add_spawn(spawn, place);
      place = {map_.file, ""};
      result_.level.shapes = shapes_.finish();
    } catch (const InputError& error) {
      throw place.error(error.cause());
    }
    for (const auto& [trigger, style] : shapes_.triggered()) {
      result_.level.triggers.push_back(trigger);
      result_.trigger_places.emplace(trigger.shape, style_places_.at(style));
    }
    name_plates(map_, marker_sources_, result_);
    result_.report = {map_.source, scale_};
    return std::move(result_);
  }

 private:
  template <class Work>
  void at_place(const Object* object, Work work) {
    try {
      work();
    } catch (const InputError& error) {
      throw layer_->place(object).error(error.cause());
    }
  }

  void add_thing(const Thing& thing) {
    Plan plan{&thing};
    if (is_shape(thing.role())) {
      plan.figures = figures_of(thing);
      const std::optional<Trigger> trigger = trigger_of(thing);
      plan.style = shapes_.style(style_of(thing), trigger);
      if (trigger) style_places_.try_emplace(plan.style, layer_->place(thing.object));
    }
    if (thing.object == nullptr) return plans_by_tile_[thing.tile].push_back(std::move(plan));
    const Figure& figure = thing.object->figure;
    place(plan, figure.form == Form::rectangle ? frame_of(figure) : Frame{});
    warn_of(plan);
  }

  // A rectangle or a tile is the unit square of its frame; other objects are in pixels already.
  std::vector<Figure> figures_of(const Thing& thing) {
    if (thing.part != nullptr) return {thing.part->figure};
    if (thing.object != nullptr && thing.object->figure.form != Form::rectangle)
      return {thing.object->figure};
    if (thing.meaning.slope) return {wedge(*thing.meaning.slope)};
    const std::vector<Part>& parts = map_.tiles[thing.tile].parts;
    if (parts.empty()) return {rectangle({1, 1})};
    std::vector<Figure> figures;
    for (const Part& part : parts) {
      if (part.traits.empty()) figures.push_back(part.figure);
    }
    return figures;
  }

  Shape style_of(const Thing& thing) {
    const Meaning& meaning = thing.meaning;
    Shape shape{kind_of(thing.role())};
    if (!is_volume(thing.role())) shape.surface = meaning.surface.value_or("");
    check_name(shape.surface);
    if (!shape.surface.empty())
      result_.surface_places.try_emplace(shape.surface, layer_->place(thing.object));
    shape.layer = meaning.collision_layer.value_or(0);
    shape.droppable = meaning.droppable.value_or(true);
    if (thing.role() == Role::zone) add_effects(thing, shape);
    if (meaning.path) shape.path = path_of(*meaning.path, meaning);
    return shape;
  }

  void add_effects(const Thing& thing, Shape& zone) {
    const Point pixels = thing.meaning.wind.value_or(Point{});
    // Subtracting from zero gives no negative zero.
    zone.wind = {pixels.x / scale_, 0 - pixels.y / scale_};
    zone.gravity = thing.meaning.gravity;
    if (const double speed = std::max(std::abs(zone.wind.x), std::abs(zone.wind.y)); speed > kMaxSpeed)
      throw InputError("", "its wind is " + number_text(speed) + " m/s, over the limit of 300");
    if (!thing.meaning.wind && !zone.gravity)
      warnings_.add(layer_->place(thing.object), "a zone does nothing until it has `wind` or `gravity`");
  }

  [[nodiscard]] Path path_of(const Course& course, const Meaning& meaning) const {
    Path path{{},
              meaning.speed ? *meaning.speed / scale_ : kUsualSpeed,
              meaning.loop.value_or(false),
              meaning.wait.value_or(0),
              meaning.phase.value_or(0)};
    if (is_named(meaning.path_while) && (path.loop || path.wait != 0 || path.phase != 0))
      throw InputError("", "a path with a `while` cannot have `loop`, `wait` or `phase`");
    if (path.speed > kMaxSpeed)
      throw InputError("", "its speed is " + number_text(path.speed) + " m/s, over the limit of 300");
    for (const Point offset : course.offsets) path.offsets.push_back(metres(offset));
    // A loop closes itself, and would wait twice at a start that is also its end.
    if (path.loop && path.offsets.size() > 2 && path.offsets.back() == path.offsets.front())
      path.offsets.pop_back();
    return path;
  }

  std::optional<Trigger> trigger_of(const Thing& thing) {
    const Meaning& meaning = thing.meaning;
    if (is_named(meaning.path_while) && !meaning.path)
      warnings_.add(layer_->place(thing.object), "it has no path, so its `while` does nothing");
    if (!meaning.has_trigger()) return std::nullopt;
    Trigger trigger{ShapeId::none, meaning.off_while.value_or(""), meaning.on_while.value_or(""),
                    meaning.path ? meaning.path_while.value_or("") : ""};
    for (const std::string& name : {trigger.off_while, trigger.on_while, trigger.path_while})
      check_name(name);
    if (meaning.crumble && meaning.crumble->after)
      trigger.crumble = Crumble{*meaning.crumble->after, meaning.crumble->back};
    return trigger;
  }

  void place_cells() {
    layer_->for_each_cell([&](Cell cell, Point bottom_left) {
      std::vector<Plan>& plans = plans_by_tile_[cell & kTileBits];
      if (plans.empty()) return;
      const Tile& tile = map_.tiles[cell & kTileBits];
      const Frame frame = tile.frame(cell, bottom_left, tile.fills_cell ? layer_->cell_size : tile.size);
      for (Plan& plan : plans) place(plan, frame);
    });
  }

  void place(Plan& plan, const Frame& frame) {
    const Thing& thing = *plan.thing;
    for (const Figure& figure : plan.figures) {
      budget_.placed_points.spend(std::max<std::size_t>(figure.points.size(), 4), *layer_);
      plan.worst = std::max(plan.worst, shapes_.add(plan.style, figure, frame, thing.object == nullptr));
    }
    if (is_shape(thing.role())) return;
    if (thing.role() == Role::crate) return add_crate(thing, frame);
    const Bounds bounds =
        bounds_of(thing.object != nullptr ? thing.object->figure : frame(rectangle({1, 1})));
    if (thing.role() == Role::spawn && rules_.spawns.empty()) {
      add_spawn({(bounds.min.x + bounds.max.x) / 2, bounds.max.y}, layer_->place(thing.object));
    } else {
      add_marker(thing, bounds);
    }
  }

  void warn_of(const Plan& plan) {
    const auto warn = [&](const char* cause) { warnings_.add(layer_->place(plan.thing->object), cause); };
    if (plan.worst == ShapeSet::Outcome::dropped)
      warn("a shape with no size, or a one-way shape with no top, is left out");
    if (plan.worst == ShapeSet::Outcome::open)
      warn("water or a zone needs an inside, so a line, or a polygon that crosses itself, is left out");
    if (plan.worst == ShapeSet::Outcome::hollowed)
      warn("a polygon crosses or touches itself, so only its outline is kept");
    if (std::any_of(plan.figures.begin(), plan.figures.end(),
                    [](const Figure& figure) { return figure.form == Form::curve; }))
      warn("an ellipse or a capsule is approximated by a polygon");
  }

  void add_spawn(Point pixels, const Place& place) {
    if (result_.level.spawns.size() == kMaxSpawns)
      throw InputError("", "more than the limit of " + std::to_string(kMaxSpawns) + " spawn points");
    result_.level.spawns.push_back(metres(pixels));
    result_.spawn_places.push_back(place);
  }

  void add_crate(const Thing& thing, const Frame& frame) {
    if (result_.level.objects.size() == kMaxCrates)
      throw InputError("", "more than the limit of " + std::to_string(kMaxCrates) +
                               R"( crates; a rule can give those that need not move kind = "solid")");
    Figure drawn = thing.is_rectangle() ? frame(rectangle({1, 1})) : thing.object->figure;
    const std::vector<Point>& corners = drawn.points;
    if (!thing.is_rectangle() || (corners[0].x != corners[1].x && corners[0].y != corners[1].y))
      warnings_.add(layer_->place(thing.object), "a crate is an upright box, so this one fills its bounds");
    if (const std::vector<Part>& parts = map_.tiles[thing.tile].parts;
        thing.is_rectangle() && !parts.empty()) {
      drawn.points.clear();
      for (const Part& part : parts) {
        for (const Point point : part.figure.points) drawn.points.push_back(frame(point));
      }
    }
    const Bounds bounds = bounds_of(drawn);
    result_.level.objects.push_back({ObjectKind::crate, metres({bounds.min.x, bounds.max.y}),
                                     metres({bounds.max.x, bounds.min.y}),
                                     thing.meaning.pushers.value_or(1)});
    result_.object_places.push_back(layer_->place(thing.object));
  }

  void add_marker(const Thing& thing, const Bounds& bounds) {
    if (result_.level.markers.size() == kMaxMarkers)
      throw InputError("", "more than the limit of " + std::to_string(kMaxMarkers) +
                               " markers; a rule can ignore those that the game does not need");
    const Traits& traits = thing.traits(map_);
    const std::string& layer = layer_->traits.name;
    budget_.copies.spend(traits.bytes() + layer.size(), *layer_);
    Marker marker{!traits.name.empty()         ? traits.name
                  : !traits.class_name.empty() ? traits.class_name
                                               : layer,
                  metres({bounds.min.x, bounds.max.y}), metres({bounds.max.x, bounds.min.y}),
                  traits.properties};
    check_name(marker.name);
    // The designer's own properties of these names stand.
    const auto add = [&](const std::string& key, const std::string& value) {
      if (!value.empty()) marker.properties.emplace(key, value);
    };
    if (const Object* object = thing.object) {
      for (const auto& [key, points] : object->point_fields) add(key, points_text(points));
      if (object->figure.form == Form::polygon || object->figure.form == Form::polyline)
        add("points", points_text(object->figure.points));
      add("id", object->id);
    }
    for (std::size_t i = 0; i < traits.tags.size(); ++i)
      add("tags[" + std::to_string(i) + "]", traits.tags[i]);
    add("class", traits.class_name);
    add("layer", layer);
    if (thing.tile != 0) add("tile", std::to_string(map_.tiles[thing.tile].id));
    result_.level.markers.push_back(std::move(marker));
    marker_sources_.push_back(thing.object);
  }

  static void check_name(const std::string& name) {
    if (name.size() > kMaxNameBytes)
      throw InputError("", "the name " + in_quotes(name) + " is longer than 256 bytes");
  }

  [[nodiscard]] Point metres(Point pixels) const { return in_few_decimals(to_level(pixels, scale_)); }

  [[nodiscard]] std::string points_text(const std::vector<Point>& pixels) const {
    std::string text;
    for (const Point pixel : pixels) {
      const Point point = metres(pixel);
      text += (text.empty() ? "" : " ") + number_text(point.x) + "," + number_text(point.y);
    }
    return text;
  }

  const Map& map_;
  const Rules& rules_;
  Warnings& warnings_;
  Budget& budget_;
  double scale_;  ///< Pixels per metre.
  ShapeSet shapes_;
  Imported result_;
  std::vector<const Object*> marker_sources_;
  std::map<std::uint32_t, Place> style_places_;  ///< Where each style with a trigger is first used.
  const Layer* layer_ = nullptr;
  std::vector<std::vector<Plan>> plans_by_tile_;  ///< For the cells of that layer.
};

}  // namespace

Imported build_level(const Map& map, const Rules& rules, Survey& survey, Budget& budget) {
  Builder builder(map, rules, survey.warnings, budget);
  for (std::size_t i = 0; i < map.layers.size(); ++i) builder.add(map.layers[i], survey.layers[i]);
  Imported result = builder.finish();
  result.report.findings = findings_of(map, survey, budget);
  result.report.warnings = survey.warnings.lines();
  return result;
}

}  // namespace foothold::importers
