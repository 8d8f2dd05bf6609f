#include "tests/bench/stall_level.hpp"

#include "tests/bench/motif_level.hpp"

namespace foothold::bench {
namespace {

constexpr int kPerStall = 4;
constexpr int kStalls = kCharacters / kPerStall;
// Metres, without the walls.
constexpr double kStallWidth = 3.5;
constexpr double kStallHeight = 6;
constexpr double kStallPitch = 4;

Shape box_of(ShapeKind kind, Point min, Point max) { return {.kind = kind, .points = {min, max}}; }

/// What is in a stall, whose lower left corner is the origin.
std::vector<Shape> furniture_of(int stall) {
  const Point corner{kStallWidth, kStallHeight};
  Shape slab = box_of(ShapeKind::solid, {0, 0}, {kStallWidth, 0.5});
  Shape zone = box_of(ShapeKind::zone, {}, corner);
  switch (stall % 8) {
    case 0:  // Two shafts.
      return {box_of(ShapeKind::solid, {1.5, 0}, {2, kStallHeight})};
    case 1:
      return {box_of(ShapeKind::ladder, {0.25, 0}, {1.25, 4.5}),
              box_of(ShapeKind::ladder, {2.25, 0}, {3.25, 4.5})};
    case 2:
      return {box_of(ShapeKind::water, {}, {kStallWidth, 3})};
    case 3:  // The whole floor is a lift.
      slab.path = Path{.offsets = {{0, 0}, {0, 2}}, .speed = 1.5, .wait = 0.25};
      return {slab};
    case 4:
      slab.surface = "belt";
      return {slab};
    case 5:
      zone.wind = {2, 0};
      zone.gravity = 0.5;
      return {zone};
    case 6:
      zone.gravity = -1;
      return {zone};
    default:  // A platform that circles.
      slab = box_of(ShapeKind::one_way, {0, 0.3}, {2.5, 0.5});
      slab.path = Path{.offsets = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, .speed = 1.5, .loop = true};
      return {slab};
  }
}

}  // namespace

World stall_world() {
  constexpr double kLength = kStalls * kStallPitch;
  Level level{.shapes = {box_of(ShapeKind::solid, {-1, -1}, {kLength, 0}),
                         box_of(ShapeKind::solid, {-1, kStallHeight}, {kLength, kStallHeight + 1}),
                         box_of(ShapeKind::solid, {-1, 0}, {0, kStallHeight})}};
  for (int stall = 0; stall < kStalls; ++stall) {
    const Point origin{stall * kStallPitch, 0};
    std::vector<Shape> shapes = furniture_of(stall);
    shapes.push_back(box_of(ShapeKind::solid, {kStallWidth, 0}, {kStallPitch, kStallHeight}));
    for (Shape& shape : shapes) {
      for (Point& point : shape.points) point = point + origin;
      level.shapes.push_back(std::move(shape));
    }
    for (const double x : {0.5, 1.0, 2.5, 3.0}) level.spawns.push_back(origin + Point{x, 3});
  }

  Settings settings;
  settings.crouch.enabled = true;
  settings.surfaces.push_back({.name = "belt", .belt = 2});
  return World(std::move(level), std::move(settings));
}

}  // namespace foothold::bench
