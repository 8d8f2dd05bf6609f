#include "tests/support/random_level.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "foothold/controller.hpp"
#include "shared/support/random.hpp"

namespace foothold::test {
namespace {

constexpr double kHalfWidth = 12;
constexpr double kHeight = 14;
constexpr std::size_t kSpawns = 4;

template <class T>
T one_of(Random& random, std::initializer_list<T> choices) {
  return choices.begin()[random.between(0, static_cast<int>(choices.size()) - 1)];
}

class LevelMaker {
 public:
  LevelMaker(std::uint64_t seed, const Settings& settings, const LevelRecipe& recipe)
      : random_(seed), settings_(settings), recipe_(recipe) {}

  Level make() {
    add_room();
    for (int i = 0; i < recipe_.shapes; ++i) add_furniture();
    if (recipe_.crowded) add_heap();
    if (recipe_.machinery) add_machinery();
    add_spawns();
    return std::move(level_);
  }

 private:
  double metres(double least, double most) {
    const int steps = least * 4 >= 1 || least <= 0 ? one_of(random_, {4, 64}) : 64;
    return random_.between(static_cast<int>(least * steps), static_cast<int>(most * steps)) /
           static_cast<double>(steps);
  }

  Point place() { return {metres(-kHalfWidth, kHalfWidth), metres(0, kHeight - 4)}; }

  Shape& add(ShapeKind kind, Geometry geometry, std::vector<Point> points) {
    const int surface = random_.between(0, static_cast<int>(settings_.surfaces.size()) - 1);
    level_.shapes.push_back({kind, geometry, std::move(points), settings_.surfaces[surface].name});
    return level_.shapes.back();
  }

  void add_room() {
    add(ShapeKind::solid, Geometry::box, {{-kHalfWidth - 1, -4}, {-kHalfWidth, kHeight}});
    add(ShapeKind::solid, Geometry::line, {{kHalfWidth, -4}, {kHalfWidth + metres(0, 2), kHeight}});
    add(ShapeKind::solid, Geometry::box, {{-kHalfWidth, kHeight}, {kHalfWidth, kHeight + 1}});
    // The hills sometimes end short of the wall, which leaves a pit to fall out of.
    const double end = random_.chance(0.2) ? kHalfWidth - 1 : kHalfWidth + 1;
    std::vector<Point> hills{{end, -4}, {-kHalfWidth, -4}};
    for (Point top{-kHalfWidth, 0}; top.x < end;) {
      hills.push_back(top);
      top.x += metres(0.25, 3);
      if (random_.chance(0.7)) top.y = metres(-1, 1.5);
    }
    hills.push_back({end, 0});
    add(ShapeKind::solid, Geometry::polygon, hills);
  }

  std::vector<Point> box_at(Point corner, double max_width, double max_height) {
    return {corner, corner + Point{metres(0.125, max_width), metres(0.0625, max_height)}};
  }

  std::vector<Point> line_from(Point point) {
    std::vector<Point> points{point};
    for (int bends = random_.between(1, 3); bends > 0; --bends) {
      point = point + Point{metres(0.25, 3), random_.chance(0.4) ? 0 : metres(-2, 2)};
      points.push_back(point);
    }
    return points;
  }

  /// Corners at any distance along eight spokes, so it is usually concave and never crosses itself.
  std::vector<Point> star_around(Point centre) {
    constexpr std::array<Point, 8> kSpokes{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    std::vector<Point> points;
    for (const Point spoke : kSpokes) {
      const double radius = metres(0.25, 1.5);
      if (spoke.x != 0 && spoke.y != 0 && random_.chance(0.3)) continue;
      points.push_back(centre + Point{spoke.x * radius, spoke.y * radius});
    }
    return points;
  }

  Shape& add_any_geometry(ShapeKind kind) {
    const Point at = place();
    const int roll = random_.between(1, 10);
    if (roll <= 4) return add(kind, Geometry::box, box_at(at, 3, 2));
    if (roll <= 7) return add(kind, Geometry::line, line_from(at));
    return add(kind, Geometry::polygon, star_around(at));
  }

  Shape& add_any_kind() {
    const int roll = random_.between(1, 100);
    if (roll <= 10) return add(ShapeKind::ladder, Geometry::box, box_at(place(), 1, 6));
    if (roll <= 13) return add_any_geometry(ShapeKind::ladder);
    if (roll <= 16 && recipe_.hazards) return add_any_geometry(ShapeKind::hazard);
    return add_any_geometry(roll <= 50 ? ShapeKind::one_way : ShapeKind::solid);
  }

  void add_furniture() {
    Shape& shape = add_any_kind();
    shape.droppable = random_.chance(0.8);
    if (random_.chance(0.05)) shape.layer = 1;
    if (!recipe_.moving || !random_.chance(0.2)) return;

    Path path{{Point{}}, one_of(random_, {0.5, 1.0, 2.0, 3.0, 5.0, 12.0, 60.0})};
    for (int legs = random_.between(1, 3); legs > 0; --legs) {
      const Point leg{random_.chance(0.3) ? 0 : metres(-5, 5), random_.chance(0.3) ? 0 : metres(-4, 4)};
      path.offsets.push_back(path.offsets.back() + leg);
    }
    shape.path = path;
  }

  void add_heap() {
    for (int i = 0; i < 500; ++i) {
      const Point corner{random_.between(-128, 128) / 64.0, random_.between(0, 128) / 64.0};
      const ShapeKind kind = i % 4 == 0 && corner.y < 1 ? ShapeKind::solid : ShapeKind::one_way;
      add(kind, Geometry::box, box_at(corner, 0.25, 0.25));
    }
  }

  /// Along one long leg, so that it moves steadily for a while.
  void set_going(Shape& shape) {
    const double across = random_.chance(0.2) ? 0 : metres(-10, 10);
    const double up = random_.chance(0.6) ? 0 : metres(-6, 6);
    shape.path = Path{{{}, {across, up}}, one_of(random_, {0.5, 1.0, 2.0, 3.0, 5.0, 12.0})};
  }

  void add_wall() {
    const Point foot = place() - Point{0, 3};
    const double height = metres(3, 7);
    const double lean = random_.chance(0.6) ? 0 : metres(-0.5, 0.5);
    set_going(add(ShapeKind::solid, Geometry::polygon,
                  {foot, foot + Point{1, 0}, foot + Point{1 + lean, height}, foot + Point{lean, height}}));
  }

  /// With a kerb or a ramp that stands still at the height of its top.
  void add_raft() {
    const Point top = place();
    const ShapeKind kind = random_.chance(0.5) ? ShapeKind::solid : ShapeKind::one_way;
    set_going(add(kind, Geometry::box, {top - Point{2, 0.25}, top + Point{2, 0}}));
    const Point kerb = top + Point{metres(-5, 5), 0};
    const double height = random_.between(1, 16) / 64.0;
    const double bevel = random_.between(0, 2) * 0.125;
    add(ShapeKind::solid, Geometry::polygon,
        {kerb, kerb + Point{1, 0}, kerb + Point{1 - bevel, height}, kerb + Point{bevel, height}});
  }

  /// A jump that meets the roof has its feet level with the slope's low end.
  void add_roofed_slope() {
    const Point tip = place();
    const double side = random_.chance(0.5) ? 1 : -1;
    const double rise = metres(0.125, 0.5);
    add(random_.chance(0.5) ? ShapeKind::solid : ShapeKind::one_way, Geometry::line,
        {tip, tip + Point{side, rise}});
    const double roof = tip.y + std::floor(settings_.body.height * 64) / 64;
    add(ShapeKind::solid, Geometry::box, {{tip.x - 2, roof}, {tip.x + 2, roof + 0.25}});
  }

  void add_machinery() {
    for (int i = 0; i < 3; ++i) {
      add_wall();
      add_raft();
      add_roofed_slope();
    }
  }

  void add_spawns() {
    Controller scout{World(level_, settings_)};
    while (level_.spawns.size() < kSpawns) {
      const Point wish = recipe_.crowded ? Point{metres(-4, 4), metres(0, 8)} : place();
      if (const auto state = scout.start(to_position(wish)))
        level_.spawns.push_back(to_metres(state->position));
    }
  }

  Random random_;
  const Settings& settings_;
  LevelRecipe recipe_;
  Level level_;
};

}  // namespace

Level random_level(std::uint64_t seed, const Settings& settings, const LevelRecipe& recipe) {
  return LevelMaker(seed, settings, recipe).make();
}

Settings random_settings(std::uint64_t seed) {
  Random random(~seed);
  Settings settings;
  settings.tick_rate = one_of(random, {20, 30, 60, 60, 144, 240});
  settings.body.width = one_of(random, {0.1, 0.5, 0.5, 0.6, 1.2});
  settings.body.height = one_of(random, {0.25, 1.0, 1.0, 1.8, 2.0});
  settings.ground.stop_at_ledge = random.chance(0.2);
  settings.ground.step_height = one_of(random, {0.0, 0.15, 0.15, 0.5});
  if (random.chance(0.1)) settings.ground.edge_offset = 0.8;
  settings.slope.max_angle = one_of(random, {0.0, 30.0, 45.0, 50.0, 50.0, 80.0});
  settings.run.speed = one_of(random, {2.0, 7.0, 7.0, 30.0, 300.0});
  settings.run.acceleration = settings.run.speed * 12;
  settings.run.air_acceleration = settings.run.speed * 6;
  settings.jump.height = one_of(random, {1.0, 2.5, 2.5, 8.0});
  settings.jump.gravity = one_of(random, {10.0, 40.0, 40.0, 1000.0});
  settings.jump.max_fall = one_of(random, {20.0, 20.0, 300.0});
  settings.jump.corner_nudge = one_of(random, {0.0, 0.12, 0.12, 0.5});
  settings.wall.climb_speed = one_of(random, {3.0, 3.0, 40.0});
  settings.dash.speed = one_of(random, {18.0, 18.0, 300.0});
  settings.ladder.speed = one_of(random, {4.0, 4.0, 60.0});
  settings.surfaces.push_back({"rubber", 1, one_of(random, {0.5, 0.9, 1.2})});
  return settings;
}

}  // namespace foothold::test
