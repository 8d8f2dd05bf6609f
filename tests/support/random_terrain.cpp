#include "tests/support/random_terrain.hpp"

#include <algorithm>
#include <utility>

#include "shared/support/random.hpp"

namespace foothold::test {
namespace {

double pick(Random& random, std::initializer_list<double> choices) {
  return choices.begin()[random.between(0, static_cast<int>(choices.size()) - 1)];
}

Shape random_region(Random& random, bool extreme) {
  const double x = random.between(-48, 32) / 4.0;
  const Point corner{x, random.between(-8, 32) / 4.0};
  const double width = random.between(4, 32) / 4.0;
  const Point size{width, random.between(4, 48) / 4.0};
  Shape shape{ShapeKind::zone, Geometry::box, {corner, corner + size}};
  if (random.chance(0.3)) {
    shape.geometry = Geometry::polygon;
    shape.points.push_back(corner + Point{0, size.y});
  }
  const int roll = random.between(0, 5);
  const double gale = extreme ? 300 : 8;
  if (roll <= 1) shape.kind = ShapeKind::water;
  if (roll == 2) shape.wind.x = pick(random, {-gale, -3, 3, gale});
  if (roll == 2 || roll == 3) shape.wind.y = pick(random, {-gale, 0, 2, 25});
  if (roll >= 3)
    shape.gravity = extreme ? pick(random, {-10, -1, -0.1, 0, 10}) : pick(random, {-1, -1, 0.5, 2});
  return shape;
}

}  // namespace

Settings with_terrain(Settings settings, std::uint64_t seed) {
  Random random(seed * 131 + 7);
  const bool extreme = seed % 2 == 1;
  settings.crouch = {true, settings.body.height / 2, 3};
  settings.jump.air_jumps = random.between(0, 2);
  settings.jump.fall_gravity = extreme ? pick(random, {0, 1, 10}) : 1.5;
  settings.jump.apex_gravity = extreme ? pick(random, {0, 1, 10}) : 0.5;
  settings.wall.coyote_time = 0.1;
  settings.ladder.regrab_time = 0.25;
  settings.hazard.inset = 1.0 / 32;
  if (extreme)
    settings.swim = {pick(random, {1, 4, 300}), pick(random, {0, 1, 50}), pick(random, {5, 10'000})};
  settings.surfaces.push_back({.name = "slow belt", .belt = 2});
  settings.surfaces.push_back({.name = "fast belt", .belt = extreme ? -300.0 : -9.0});
  return settings;
}

Level with_terrain(Level level, std::uint64_t seed, bool moving) {
  Random random(seed * 977 + 3);
  for (int i = 0; i < 7; ++i) {
    Shape& region = level.shapes.emplace_back(random_region(random, seed % 2 == 1));
    if (!moving || !random.chance(0.3)) continue;
    const double across = random.between(-4, 4);
    region.path = Path{{{}, {across, static_cast<double>(random.between(-4, 4))}}, pick(random, {1, 3, 12})};
  }
  for (std::size_t index = 0; index < level.shapes.size(); ++index) {
    std::optional<Path>& path = level.shapes[index].path;
    const auto drives_it = [&](const Trigger& trigger) {
      return trigger.shape == static_cast<ShapeId>(index) && !trigger.path_while.empty();
    };
    if (!path || std::any_of(level.triggers.begin(), level.triggers.end(), drives_it)) continue;
    path->loop = random.chance(0.4);
    path->wait = pick(random, {0, 0, 0.25});
  }
  return level;
}

Level mirror_image(Level level) {
  const auto flip = [](Point& min, Point& max) { min.x = -std::exchange(max.x, -min.x); };
  for (Point& spawn : level.spawns) spawn.x = -spawn.x;
  for (Shape& shape : level.shapes) {
    for (Point& point : shape.points) point.x = -point.x;
    if (shape.geometry == Geometry::box) std::swap(shape.points[0].x, shape.points[1].x);
    shape.wind.x = -shape.wind.x;
    if (!shape.path) continue;
    for (Point& offset : shape.path->offsets) offset.x = -offset.x;
  }
  for (Marker& marker : level.markers) flip(marker.min, marker.max);
  for (LevelObject& crate : level.objects) flip(crate.min, crate.max);
  return level;
}

Settings mirror_image(Settings settings) {
  for (Surface& surface : settings.surfaces) surface.belt = -surface.belt;
  return settings;
}

}  // namespace foothold::test
