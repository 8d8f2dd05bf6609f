#include "tests/controller/tile_map.hpp"

#include <algorithm>
#include <array>

#include "shared/support/random.hpp"

namespace foothold::test {
namespace {

constexpr int kColumns = 40;
constexpr double kTile = 0.5;
constexpr int kMaxRelief = 8;  // In tiles, like all heights here.
constexpr int kRoof = 2 * kMaxRelief + 6;

Point at(double column, double height) { return {column * kTile, height * kTile}; }

void add_box(Level& level, ShapeKind kind, Point min, Point max) {
  level.shapes.push_back({kind, Geometry::box, {min, max}});
}

class TileMapMaker {
 public:
  explicit TileMapMaker(std::uint64_t seed) : random_(seed) {}

  TileMap make() {
    add_relief(0, 1);
    add_relief(kRoof, -1);
    add_column(ShapeKind::solid, -1, 0, kRoof);
    add_column(ShapeKind::solid, kColumns, 0, kRoof);
    for (int i = 0; i < 3; ++i)
      add_column(ShapeKind::ladder, random_.between(0, kColumns), 2, random_.between(6, 14));
    for (int i = 0; i < 8; ++i) add_platform();
    for (int column = 5; column < kColumns; column += 10)
      map_.merged.spawns.push_back(at(column, kMaxRelief + 1));
    map_.tiled.spawns = map_.merged.spawns;
    return map_;
  }

 private:
  /// The floor, or the ceiling, which grows down from its `base`.
  void add_relief(int base, int up) {
    constexpr std::array kRises{0.0, 0.0, 0.0, 0.5, 1.0, 1.0, 2.0, 6.0};
    const auto point = [&](int column, double height) { return at(column, base + height * up); };
    std::vector<Point> outline{point(kColumns, -1), point(0, -1)};
    double height = 3;
    double rise = 0;
    for (int column = 0; column < kColumns; ++column) {
      if (random_.chance(0.3)) rise = kRises[random_.between(0, 7)] * (random_.chance(0.5) ? 1 : -1);
      if (rise == 0 && random_.chance(0.2)) height = random_.between(0, kMaxRelief);
      if (height + rise < 0 || height + rise > kMaxRelief) rise = 0;
      const Point left = point(column, height);
      const Point right = point(column + 1, height + rise);
      outline.insert(outline.end(), {left, right});

      const double full = std::min(height, height + rise);
      for (int row = -1; row < full; ++row) {
        const Point a = point(column, row);
        const Point b = point(column + 1, std::min(row + 1.0, full));
        add_box(map_.tiled, ShapeKind::solid, {a.x, std::min(a.y, b.y)}, {b.x, std::max(a.y, b.y)});
      }
      const Point foot = point(rise > 0 ? column + 1 : column, full);
      if (rise != 0) map_.tiled.shapes.push_back({ShapeKind::solid, Geometry::polygon, {left, right, foot}});
      height += rise;
    }
    map_.merged.shapes.push_back({ShapeKind::solid, Geometry::polygon, outline});
  }

  void add_column(ShapeKind kind, int column, int bottom, int top) {
    add_box(map_.merged, kind, at(column, bottom), at(column + 1, top));
    for (int row = bottom; row < top; ++row)
      add_box(map_.tiled, kind, at(column, row), at(column + 1, row + 1));
  }

  void add_platform() {
    const Point start = at(random_.between(0, kColumns), random_.between(4, 12));
    const Point step = at(1, random_.chance(0.5) ? 0 : random_.between(-2, 2) / 2.0);
    Point end = start;
    for (int tiles = random_.between(2, 8); tiles > 0; --tiles, end = end + step) {
      map_.tiled.shapes.push_back({ShapeKind::one_way, Geometry::line, {end, end + step}});
    }
    map_.merged.shapes.push_back({ShapeKind::one_way, Geometry::line, {start, end}});
  }

  Random random_;
  TileMap map_;
};

}  // namespace

TileMap random_tile_map(std::uint64_t seed) { return TileMapMaker(seed).make(); }

}  // namespace foothold::test
