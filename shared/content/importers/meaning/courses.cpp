#include "shared/content/importers/meaning/courses.hpp"

#include <set>

#include "shared/content/importers/meaning/names.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

class CourseResolver {
 public:
  explicit CourseResolver(const Map& map) {
    for (const bool by_id : {true, false}) {
      for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects)
          objects_.emplace(by_id ? object.id : object.traits.name, &object);
      }
    }
    objects_.erase("");
  }

  /// Empty when the property gives no path.
  std::vector<Point> offsets(const Layer& layer, const Object& mover, const std::string& property) {
    const std::string key = plain_name(property);
    for (const auto& [name, points] : mover.point_fields) {
      if (plain_name(name) == key) return measured_from(mover.anchor, points);
    }
    const Object* found = target_of(mover, property);
    if (found == nullptr) return {};
    const Object& target = *found;
    if (&target == &mover)
      throw layer.place(&mover).error("a reference cycle: " + in_quotes(property) +
                                      " refers to the object itself");
    targets_.insert(&target);

    if (target.figure.form != Form::polyline && target.figure.form != Form::polygon)
      return measured_from(mover.anchor, {target.anchor});
    // The shape stays where it was drawn, and moves as the line does from its first point.
    std::vector<Point> points = target.figure.points;
    if (target.figure.form == Form::polygon) points.push_back(points.front());
    return measured_from(points.front(), {points.begin() + 1, points.end()});
  }

  /// Null when the property refers to no object.
  [[nodiscard]] const Object* target_of(const Object& mover, const std::string& property) const {
    const Properties::value_type* reference = find_property(mover.traits, plain_name(property));
    const auto found = reference != nullptr ? objects_.find(reference->second) : objects_.end();
    return found != objects_.end() ? found->second : nullptr;
  }

  [[nodiscard]] bool is_target(const Object* object) const { return targets_.contains(object); }

 private:
  static std::vector<Point> measured_from(Point start, const std::vector<Point>& points) {
    std::vector<Point> offsets{Point{}};
    for (const Point point : points) offsets.push_back(point - start);
    return offsets;
  }

  std::map<std::string_view, const Object*> objects_;
  std::set<const Object*> targets_;
};

}  // namespace

void resolve_courses(const Map& map, bool polygons_loop, std::vector<std::vector<Thing>>& layers,
                     Warnings& warnings, Budget& budget) {
  CourseResolver resolver(map);
  for (std::size_t i = 0; i < map.layers.size(); ++i) {
    const Layer& layer = map.layers[i];
    for (Thing& thing : layers[i]) {
      std::optional<Course>& path = thing.meaning.path;
      if (!is_shape(thing.role()) || !path || !path->offsets.empty()) continue;
      if (thing.object != nullptr) path->offsets = resolver.offsets(layer, *thing.object, path->property);
      if (polygons_loop && thing.object != nullptr && !thing.meaning.loop &&
          !is_named(thing.meaning.path_while)) {
        const Object* target = resolver.target_of(*thing.object, path->property);
        if (target != nullptr && target->figure.form == Form::polygon) thing.meaning.loop = true;
      }
      budget.copies.spend(thing.meaning.bytes(), layer);
      if (!path->offsets.empty()) continue;
      warnings.add(layer.place(thing.object), "it stands still: " + in_quotes(path->property) +
                                                  " gives no points and refers to no object");
      path.reset();
    }
  }
  for (std::vector<Thing>& things : layers) {
    for (Thing& thing : things) {
      thing.is_path = resolver.is_target(thing.object);
      if (!thing.is_path || thing.cause != Cause::layer || thing.meaning.path) continue;
      thing.meaning.role = Role::marker;
      thing.reason = "another object's path";
    }
  }
}

}  // namespace foothold::importers
