#include "tests/bench/motif_level.hpp"

#include <algorithm>
#include <array>

namespace foothold::bench {
namespace {

constexpr int kMotifWidth = 32;
constexpr int kWallHeight = 30;

using Corner = Vector<int>;
constexpr std::array<Corner, 14> kTop{{{0, 2},
                                       {6, 2},
                                       {9, 5},
                                       {13, 5},
                                       {16, 2},
                                       {20, 2},
                                       {20, 3},
                                       {22, 3},
                                       {22, 2},
                                       {26, 2},
                                       {27, 3},
                                       {29, 3},
                                       {30, 2},
                                       {32, 2}}};

struct Platform {
  int left;
  int right;
  int top;
};
constexpr std::array<Platform, 5> kPlatforms{{{1, 5, 4}, {2, 6, 6}, {9, 13, 7}, {22, 26, 4}, {23, 27, 6}}};

void add(Level& level, int origin, ShapeKind kind, Geometry geometry, const std::vector<Corner>& corners) {
  Shape shape{kind, geometry};
  for (const Corner corner : corners) {
    shape.points.push_back({static_cast<double>(origin + corner.x), static_cast<double>(corner.y)});
  }
  level.shapes.push_back(std::move(shape));
}

void add_box(Level& level, int origin, Corner min, Corner max) {
  add(level, origin, ShapeKind::solid, Geometry::box, {min, max});
}

void add_merged(Level& level, int origin) {
  std::vector<Corner> ground{{0, 0}, {kMotifWidth, 0}};
  ground.insert(ground.end(), kTop.rbegin(), kTop.rend());
  add(level, origin, ShapeKind::solid, Geometry::polygon, ground);
  add_box(level, origin, {17, 5}, {19, 6});
  for (const auto& [left, right, top] : kPlatforms) {
    add(level, origin, ShapeKind::one_way, Geometry::line, {{left, top}, {right, top}});
  }
}

/// Every stretch of the top is level or at 45 degrees.
void add_column(Level& level, int origin, Corner left, Corner right) {
  const int full = std::min(left.y, right.y);
  for (int y = 0; y < full; ++y) add_box(level, origin, {left.x, y}, {right.x, y + 1});
  if (left.y == right.y) return;
  add(level, origin, ShapeKind::solid, Geometry::polygon,
      {{left.x, full}, {right.x, full}, left.y > right.y ? left : right});
}

void add_cells(Level& level, int origin) {
  for (std::size_t i = 1; i < kTop.size(); ++i) {
    const Corner stretch = kTop[i] - kTop[i - 1];
    for (Corner left = kTop[i - 1]; left.x < kTop[i].x;) {
      const Corner right = left + Corner{1, stretch.y / stretch.x};
      add_column(level, origin, left, right);
      left = right;
    }
  }
  for (int x = 17; x < 19; ++x) add_box(level, origin, {x, 5}, {x + 1, 6});
  for (const auto& [left, right, top] : kPlatforms) {
    for (int x = left; x < right; ++x) {
      add(level, origin, ShapeKind::one_way, Geometry::line, {{x, top}, {x + 1, top}});
    }
  }
}

}  // namespace

Level motif_level(const Layout& layout) {
  const int width = layout.motifs * kMotifWidth;
  const int start = width > kMaxCoordinate ? -width / 2 : 0;
  Level level;
  for (int origin = start; origin < start + width; origin += kMotifWidth) {
    (layout.cut == Cut::merged ? add_merged : add_cells)(level, origin);
  }
  add_box(level, start, {-1, 0}, {0, kWallHeight});
  add_box(level, start + width, {0, 0}, {1, kWallHeight});
  for (int i = 0; i < layout.movers; ++i) {
    add_box(level, start + i * width / layout.movers, {0, kWallHeight + 10}, {3, kWallHeight + 11});
    level.shapes.back().path = Path{{{0, 0}, {6, 2}}, 3};
  }
  for (int i = 0; i < kCharacters; ++i) {
    const int motif = i * layout.motifs / kCharacters;
    level.spawns.push_back({start + motif * kMotifWidth + i % kMotifWidth + 0.5, 8});
  }
  return level;
}

}  // namespace foothold::bench
