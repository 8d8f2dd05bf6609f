// Checks a level, and cuts its shapes into pieces.
#include <algorithm>
#include <map>
#include <string>

#include "foothold/error.hpp"
#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/math/exact.hpp"
#include "shared/simulation/math/fixed.hpp"
#include "shared/simulation/world/checks.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/simulation/world/free_place.hpp"
#include "shared/simulation/world/outline.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

constexpr Length kRim = kMetre * kMaxCoordinate;
constexpr std::int64_t kMaxPiecesAtSpawns = 200'000;
constexpr Length kFatalFall = kMetre * 20;

const char* key_of(Geometry geometry) {
  return geometry == Geometry::box ? ".box" : geometry == Geometry::polygon ? ".polygon" : ".line";
}

void check_counts(const Level& level) {
  check_count("shapes", level.shapes.size(), kMaxShapes, "shapes");
  check_count("spawns", level.spawns.size(), kMaxSpawns, "spawn points");
  check_count("markers", level.markers.size(), kMaxMarkers, "markers");
  std::size_t points = 0;
  for (const Shape& shape : level.shapes)
    points += shape.points.size() + (shape.path ? shape.path->offsets.size() : 0);
  check_count("shapes", points, kMaxPoints, "points");
}

Box checked_area(const Marker& marker) {
  if (marker.name.size() > kMaxNameBytes) throw InputError({}, "the name is longer than 256 bytes");
  const Box area{to_position(marker.min), to_position(marker.max)};
  if (area.width() < Length{} || area.height() < Length{}) {
    throw InputError({}, "an area is [x0, y0, x1, y1], with x0 <= x1 and y0 <= y1");
  }
  return area;
}

class ShapeCompiler {
 public:
  explicit ShapeCompiler(CompiledWorld& world) : world_(world) {
    for (const Surface& surface : world.settings.surfaces) {
      surfaces_.emplace(lower_case(surface.name), static_cast<SurfaceId>(surfaces_.size()));
    }
  }

  void add(const Shape& shape) {
    const std::size_t index = world_.shapes.size();
    CompiledShape compiled{static_cast<PieceId>(world_.pieces.size()), kNoRoute, {}};
    at_place("shapes", index, ".surface", [&] { compiled.surface = surface_named(shape.surface); });
    at_place("shapes", index, ".layer", [&] {
      if (shape.layer < 0 || shape.layer > 15)
        throw InputError({}, std::to_string(shape.layer) + " is out of range: 0 to 15");
    });

    blank_ = {};
    blank_.surface = compiled.surface;
    blank_.shape = static_cast<ShapeId>(index);
    blank_.droppable = shape.droppable && shape.kind != ShapeKind::solid;
    blank_.moving = shape.path.has_value();
    at_place("shapes", index, key_of(shape.geometry), [&] { cut(shape); });
    if (shape.path) at_place("shapes", index, ".path", [&] { compiled.route = add_route(*shape.path); });
    add_region(shape, index);
    world_.shapes.push_back(compiled);
  }

  /// All that the last shape ever covers.
  [[nodiscard]] const Box& bounds() const { return bounds_; }

 private:
  [[nodiscard]] SurfaceId surface_named(const std::string& name) const {
    if (name.empty()) return {};
    const auto found = surfaces_.find(lower_case(name));
    if (found != surfaces_.end()) return found->second;
    throw InputError({},
                     "unknown surface " + in_quotes(name) + "; the config can define it under [surfaces]");
  }

  void cut(const Shape& shape) {
    check_count("", shape.points.size(), kMaxPointsPerShape, "points");
    const std::vector<Position>& outline = outlines_.make(shape);
    bounds_ = {outline[0], outline[0]};
    for (const Position point : outline) bounds_ = bounds_.joined({point, point});

    switch (shape.kind) {
      case ShapeKind::solid:
        add_area(outline, shape.geometry, Role::solid, Role::solid_interior);
        return;
      case ShapeKind::hazard:
        add_area(outline, shape.geometry, Role::hazard, Role::hazard);
        return;
      case ShapeKind::ladder:
        add_area(outline, shape.geometry, Role::ladder, Role::ladder);
        if (shape.geometry != Geometry::line) add_tops(outline, shape.geometry, Role::ladder_top);
        return;
      case ShapeKind::one_way:
        if (bounds_.width() == Length{}) throw InputError({}, "an upright one-way line has no top");
        add_tops(outline, shape.geometry, Role::one_way);
        return;
      case ShapeKind::water:
      case ShapeKind::zone:
        if (shape.geometry == Geometry::line)
          throw InputError({}, "a line has no inside: use a box or a polygon");
        add_area(outline, shape.geometry, Role::region, Role::region);
        return;
    }
  }

  void add_region(const Shape& shape, std::size_t index) {
    Region region{blank_.shape, shape.kind == ShapeKind::water};
    const auto check = [&](double value, double limit) {
      if (shape.kind != ShapeKind::zone) throw InputError({}, "only a zone has this");
      check_range({}, value, -limit, limit);
    };
    if (!in_range(shape.wind.x, 0, 0) || !in_range(shape.wind.y, 0, 0)) {
      at_place("shapes", index, ".wind", [&] {
        check(shape.wind.x, kMaxSpeed);
        check(shape.wind.y, kMaxSpeed);
      });
      region.wind = {to_speed(shape.wind.x, world_.settings.tick_rate),
                     to_speed(shape.wind.y, world_.settings.tick_rate)};
    }
    if (const std::optional<double> gravity = shape.gravity) {
      at_place("shapes", index, ".gravity", [&] { check(*gravity, kMaxGravityScale); });
      region.gravity = to_ratio(*gravity);
    }
    if (shape.kind != ShapeKind::water && shape.kind != ShapeKind::zone) return;

    Regions& regions = world_.regions;
    regions.list.push_back(region);
    regions.any = true;
    regions.any_water |= region.is_water;
    regions.any_reverses_gravity |= region.gravity.value_or(kOne) < Ratio{};
  }

  void add_area(const std::vector<Position>& outline, Geometry geometry, Role role, Role interior_role) {
    if (geometry == Geometry::box) {
      add_piece(bounds_, role);
      return;
    }
    for_each_edge(outline, geometry, [&](Position from, Position to) {
      add_edge(from, to, role).underside = geometry == Geometry::polygon && from.x < to.x;
    });
    if (geometry == Geometry::polygon) add_piece(bounds_, interior_role).interior = true;
  }

  void add_tops(const std::vector<Position>& outline, Geometry geometry, Role role) {
    if (geometry == Geometry::box) {
      add_edge({bounds_.min.x, bounds_.max.y}, bounds_.max, role);
      return;
    }
    for_each_edge(outline, geometry, [&](Position from, Position to) {
      if (geometry == Geometry::line ? from.x != to.x : from.x > to.x) add_edge(from, to, role);
    });
  }

  template <class Visit>
  static void for_each_edge(const std::vector<Position>& outline, Geometry geometry, Visit visit) {
    for (std::size_t i = 1; i < outline.size(); ++i) visit(outline[i - 1], outline[i]);
    if (geometry == Geometry::polygon) visit(outline.back(), outline.front());
  }

  Piece& add_edge(Position from, Position to, Role role) {
    Piece& edge = add_piece(box_around(from, to), role);
    edge.slant = static_cast<std::int8_t>(sign(to.x - from.x) * sign(to.y - from.y));
    if (edge.slant != 0) {
      edge.incline = static_cast<std::uint16_t>(incline(edge.box.width(), edge.box.height()).raw);
      world_.tangents.back() = tangent_of(edge.box.width(), edge.box.height());
    }
    return edge;
  }

  Piece& add_piece(const Box& box, Role role) {
    Piece& piece = world_.pieces.emplace_back(blank_);
    piece.id = static_cast<PieceId>(world_.pieces.size() - 1);
    piece.box = box;
    piece.role = role;
    world_.tangents.push_back({kOne, {}});
    return piece;
  }

  std::uint32_t add_route(const Path& path) {
    check_count("", path.offsets.size(), kMaxPointsPerShape, "offsets");
    const Route& route = world_.routes.emplace_back(path, world_.settings.tick_rate);
    const Box& range = route.range();
    if (range.min.x < -kRim - bounds_.min.x || range.max.x > kRim - bounds_.max.x ||
        range.min.y < -kRim - bounds_.min.y || range.max.y > kRim - bounds_.max.y) {
      throw InputError({}, "the path takes the shape out of range: -16000 to 16000 m");
    }
    bounds_ = {bounds_.min + range.min, bounds_.max + range.max};
    world_.max_platform_step = std::max(world_.max_platform_step, route.max_step());
    return static_cast<std::uint32_t>(world_.routes.size() - 1);
  }

  CompiledWorld& world_;
  std::map<std::string, SurfaceId> surfaces_;
  OutlineMaker outlines_;
  Piece blank_{};  // What the pieces of the shape in hand have in common.
  Box bounds_;
};

void index_pieces(CompiledWorld& world) {
  std::vector<Piece> entries;
  std::vector<Piece> regions;
  entries.reserve(world.pieces.size());
  for (const Piece& piece : world.pieces) {
    if (!world.is_on_layers(piece.shape)) continue;
    if (piece.role != Role::region) {
      entries.emplace_back(piece).box = world.territory(piece);
    } else if (piece.interior ||
               world.level.shapes[static_cast<std::size_t>(piece.shape)].geometry == Geometry::box) {
      regions.emplace_back(piece).box = world.territory(piece);
    }
  }
  world.index = PieceIndex(entries);
  world.regions.index = PieceIndex(regions);
}

/// For one who falls towards the negative.
Box bounds_above(Length lowest) { return {{-kRim, std::max(-kRim, lowest - kFatalFall)}, {kRim, kRim}}; }

/// Shapes heaped on the spawn points could make the search for free places take hours, so `budget` bounds it.
Position free_spawn(const CompiledWorld& world, Point point, std::int64_t& budget) {
  world.for_each_piece(world.tuning.body_at(to_position(point)).grown(kMetre / 4),
                       [&](const Piece&) { --budget; });
  if (budget < 0)
    throw InputError(
        {}, "too many shapes lie around the spawn points: at most 200000 boxes and edges, over all of them");
  const std::optional<Position> place = nearest_free_place({world, world.tuning}, to_position(point));
  if (place) return *place;
  throw InputError({}, "the spawn point (" + number_text(point.x) + ", " + number_text(point.y) +
                           ") is blocked: the body is inside a solid, with no free place within 0.25 m");
}

}  // namespace

void compile_level(CompiledWorld& world) {
  const Level& level = world.level;
  check_counts(level);

  ShapeCompiler compiler(world);
  std::optional<Box> extent;
  world.shapes.reserve(level.shapes.size());
  for (const Shape& shape : level.shapes) {
    compiler.add(shape);
    // Or one who falls out of the level within a tall zone would never be put back.
    if (shape.kind != ShapeKind::zone) extent = compiler.bounds().joined(extent.value_or(compiler.bounds()));
  }
  world.bounds = bounds_above(extent ? extent->min.y : -kRim);
  world.upturned_bounds = bounds_above(extent ? -extent->max.y : -kRim);
  index_pieces(world);

  std::int64_t budget = kMaxPiecesAtSpawns;
  for (std::size_t i = 0; i < level.spawns.size(); ++i) {
    at_place("spawns", i, "", [&] { world.spawns.push_back(free_spawn(world, level.spawns[i], budget)); });
  }
  for (std::size_t i = 0; i < level.markers.size(); ++i) {
    at_place("markers", i, "", [&] { world.markers.push_back(checked_area(level.markers[i])); });
    world.marker_index.insert(world.markers.back(), static_cast<std::uint32_t>(i));
  }
}

}  // namespace foothold
