#include "tools/play/view/scenery.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace foothold::play {
namespace {

/// Metres: how far beyond an edge to look for what covers it.
constexpr double kHair = 0.001;
/// More would only tidy the picture, and a heap of shapes in one place would cost its square.
constexpr int kMaxNeighbours = 256;
constexpr std::array kPlateColours{rgb(0xFFD166), rgb(0x5EE6D0), rgb(0xF78FE0), rgb(0x8FB4FF), rgb(0xB5EB6B)};

b2AABB box_of(const Bounds& bounds) {
  return {{static_cast<float>(bounds.min.x), static_cast<float>(bounds.min.y)},
          {static_cast<float>(bounds.max.x), static_cast<float>(bounds.max.y)}};
}

/// All that a patch ever covers.
Bounds territory_of(const Patch& patch, const Shape& shape) {
  const Bounds still = patch.area.bounds();
  if (!shape.path) return still;
  Bounds territory = still;
  for (const Point offset : shape.path->offsets) {
    territory = territory.joined({still.min + offset, still.max + offset});
  }
  return territory;
}

/// Visits the patches that touch `bounds`, while `visit` returns true.
template <class Visit>
void query(const b2DynamicTree& tree, const Bounds& bounds, Visit visit) {
  struct Visitor {
    const b2DynamicTree& tree;
    Visit& visit;

    bool QueryCallback(int proxy) { return visit(*static_cast<Patch*>(tree.GetUserData(proxy))); }
  } visitor{tree, visit};
  tree.Query(&visitor, box_of(bounds));
}

/// The ends of the part of an edge that is inside an area; none if it is outside.
std::vector<Point> part_inside(const Edge& edge, const Trapezoid& area) {
  std::vector<Point> part = clipped(std::array{edge.left, edge.right}, area.bounds());
  part = clipped(part, [&](Point at) { return at.y - area.bottom.height_at(at.x); });
  return clipped(part, [&](Point at) { return area.top.height_at(at.x) - at.y; });
}

}  // namespace

Scenery::Scenery(const World& world) : world_(world), tree_(std::make_unique<b2DynamicTree>()) {
  const Level& level = world_.level();
  std::map<ShapeId, const Trigger*> triggers;
  for (const Trigger& trigger : level.triggers) triggers[trigger.shape] = &trigger;
  for (std::size_t index = 0; index < level.shapes.size(); ++index) {
    const Shape& shape = level.shapes[index];
    const std::string& surface =
        shape.surface.empty() ? world.settings().surfaces.front().name : shape.surface;
    const auto id = static_cast<ShapeId>(index);
    add(shape, {{},
                id,
                surface_colour(surface),
                shape.geometry == Geometry::line,
                triggers.contains(id) ? triggers[id] : nullptr});
  }
  index();
  find_plates();
}

void Scenery::find_plates() {
  for (const Trigger& trigger : world_.level().triggers) {
    for (const std::string& name : {trigger.off_while, trigger.on_while, trigger.path_while}) {
      if (!name.empty() && name != kRidden)
        plate_colours_.emplace(name, kPlateColours[plate_colours_.size() % kPlateColours.size()]);
    }
  }
  for (const Marker& marker : world_.level().markers) {
    const auto found = plate_colours_.find(marker.name);
    if (found != plate_colours_.end()) plates_.push_back({{marker.min, marker.max}, found->second});
  }
}

std::optional<Colour> Scenery::colour_of(const Trigger& trigger) const {
  for (const std::string* name : {&trigger.off_while, &trigger.on_while, &trigger.path_while}) {
    const auto found = plate_colours_.find(*name);
    if (found != plate_colours_.end()) return found->second;
  }
  return std::nullopt;
}

Scenery::~Scenery() = default;

void Scenery::add(const Shape& shape, Patch patch) {
  const auto add_area = [&](const Trapezoid& area) {
    patch.area = area;
    patches_.push_back(patch);
  };
  const std::vector<Point>& points = shape.points;
  switch (shape.geometry) {
    case Geometry::box:
      add_area({{points[0], {points[1].x, points[0].y}}, {{points[0].x, points[1].y}, points[1]}});
      break;
    case Geometry::polygon:
      for (const Trapezoid& area : trapezoids_of(points)) add_area(area);
      break;
    case Geometry::line:
      for (std::size_t i = 1; i < points.size(); ++i) {
        const bool forwards = points[i - 1].x <= points[i].x;
        const Edge edge = forwards ? Edge{points[i - 1], points[i]} : Edge{points[i], points[i - 1]};
        if (edge.left != edge.right) add_area({edge, edge});
      }
      break;
  }
}

void Scenery::index() {
  const Level& level = world_.level();
  if (!level.spawns.empty()) bounds_ = {level.spawns.front(), level.spawns.front()};
  for (const Point spawn : level.spawns) bounds_ = bounds_.joined({spawn, spawn});
  for (Patch& patch : patches_) {
    const Bounds territory = territory_of(patch, shape_of(patch));
    tree_->CreateProxy(box_of(territory), &patch);
    if (shape_of(patch).kind != ShapeKind::zone) bounds_ = bounds_.joined(territory);
    inverts_ = inverts_ || shape_of(patch).gravity.value_or(1) < 0;
  }
}

const Shape& Scenery::shape_of(const Patch& patch) const {
  return world_.level().shapes[static_cast<std::size_t>(patch.shape)];
}

std::vector<Edge> Scenery::uncovered(const Edge& edge, double beyond, const Shape& shape) const {
  const Edge probe{edge.left + Point{0, beyond}, edge.right + Point{0, beyond}};
  std::vector<std::pair<double, double>> covers{{edge.right.x, edge.right.x}};
  int neighbours = 0;
  query(*tree_, Trapezoid{probe, probe}.bounds(), [&](const Patch& other) {
    const Shape& cover = shape_of(other);
    if (cover.kind == shape.kind && cover.layer == shape.layer && !cover.path && other.trigger == nullptr &&
        !other.is_line) {
      const std::vector<Point> part = part_inside(probe, other.area);
      const auto [left, right] = std::ranges::minmax_element(part, {}, &Point::x);
      if (!part.empty()) covers.emplace_back(left->x, right->x);
    }
    return ++neighbours < kMaxNeighbours;
  });
  std::sort(covers.begin(), covers.end());

  std::vector<Edge> open;
  double reached = edge.left.x;
  for (const auto& [left, right] : covers) {
    if (left - reached > 20 * kHair) open.push_back(edge.between(reached, left));
    reached = std::max(reached, right);
  }
  return open;
}

std::vector<Edge> Scenery::walked_parts(const Patch& patch) const {
  const Shape& shape = shape_of(patch);
  const Edge& bottom = patch.area.bottom;
  // A zone need only hold the centre of a body.
  Bounds below = territory_of({{bottom, bottom}, patch.shape, {}}, shape);
  below.min.y -= world_.settings().body.height / 2;
  std::optional<Bounds> zones;
  int neighbours = 0;
  query(*tree_, below, [&](const Patch& other) {
    const Bounds territory = territory_of(other, shape_of(other));
    if (shape_of(other).gravity.value_or(1) < 0 && territory.overlaps(below))
      zones = zones.value_or(territory).joined(territory);
    return ++neighbours < kMaxNeighbours;
  });
  if (!zones) return {};
  if (shape.path) return {bottom};
  const double left = std::max(bottom.left.x, zones->min.x);
  const double right = std::min(bottom.right.x, zones->max.x);
  return left < right ? uncovered(bottom.between(left, right), -kHair, shape) : std::vector<Edge>{};
}

void Scenery::examine(Patch& patch) const {
  const Shape& shape = shape_of(patch);
  const auto& [bottom, top] = patch.area;
  const bool alone = shape.path || patch.is_line;
  patch.open_top = alone ? std::vector{top} : uncovered(top, kHair, shape);
  patch.resting = !alone && !top.is_level() && uncovered(bottom, -kHair, shape).empty();
  if (inverts_ && shape.kind == ShapeKind::solid && !patch.is_line) patch.walked_bottom = walked_parts(patch);
  patch.examined = true;
}

const std::vector<const Patch*>& Scenery::within(const Bounds& view) {
  found_.clear();
  query(*tree_, view, [&](Patch& patch) {
    if (!patch.examined) examine(patch);
    found_.push_back(&patch);
    return true;
  });
  std::sort(found_.begin(), found_.end());
  return found_;
}

}  // namespace foothold::play
