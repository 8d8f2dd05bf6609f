// Merged tiles must play as the tiles do one by one.
#include <array>

#include "tests/controller/property.hpp"
#include "tests/importers/maps.hpp"

namespace foothold::test {
namespace {

constexpr int kWidth = 24;
constexpr int kHeight = 14;

// A map's tile is one less.
enum Gid : int { empty, block, ice, plank, ladder, spikes, slab, slope };

using Grid = std::array<std::array<Gid, kWidth>, kHeight>;

std::string tileset() {
  const std::string lower_half = "<object y='8' width='16' height='8'/>";
  return tile(ice - 1, "surface=ice") + tile(plank - 1, "oneway=true") + tile(ladder - 1, "ladder=true") +
         tile(spikes - 1, "spike=true", lower_half) + tile(slab - 1, "", lower_half) +
         tile(slope - 1, "", "<object><polygon points='0,16 16,0 16,16'/></object>");
}

// Patches of each tile, in a walled room. Players start in its second row.
Grid random_grid(std::uint64_t seed) {
  Random random(seed);
  Grid grid{};
  for (int patch = 0; patch < 26; ++patch) {
    const auto gid = static_cast<Gid>(random.between(block, slope));
    const int left = random.between(0, kWidth - 1);
    const int top = random.between(3, kHeight - 1);
    const int right = std::min(kWidth, left + random.between(1, gid == spikes ? 2 : 5));
    const int bottom = std::min(kHeight, top + random.between(1, 3));
    for (int y = top; y < bottom; ++y) std::fill(grid[y].begin() + left, grid[y].begin() + right, gid);
  }
  grid.back().fill(block);
  for (auto& row : grid) row.front() = row.back() = block;
  return grid;
}

// A shape for each cell, but for a ladder, which is its whole column.
Level cell_by_cell(const Grid& grid) {
  Level level;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      const Gid gid = grid[y][x];
      if (gid == empty || (gid == ladder && grid[y - 1][x] == ladder)) continue;
      int bottom = y + 1;
      while (gid == ladder && grid[bottom][x] == ladder) ++bottom;
      const Point min{static_cast<double>(x), static_cast<double>(-bottom)};
      const Point max{x + 1.0, gid == spikes || gid == slab ? -y - 0.5 : -y};
      Shape shape{ShapeKind::solid, Geometry::box, {min, max}, gid == ice ? "ice" : ""};
      if (gid == plank) shape.kind = ShapeKind::one_way;
      if (gid == ladder) shape.kind = ShapeKind::ladder;
      if (gid == spikes) shape.kind = ShapeKind::hazard;
      if (gid == slope) shape = {ShapeKind::solid, Geometry::polygon, {min, {max.x, min.y}, max}};
      level.shapes.insert(gid == ice ? level.shapes.begin() : level.shapes.end(), shape);
    }
  }
  return level;
}

Level imported(const Grid& grid) {
  std::string rows;
  for (const auto& row : grid) {
    for (const Gid gid : row) rows += std::to_string(gid) + ",";
    rows.back() = ';';
  }
  rows.pop_back();
  return tiled(tmx(tile_layer("Ground", rows), tileset())).level;
}

TEST(Merging, DoesNotChangeHowALevelPlays) {
  std::size_t merged_shapes = 0;
  std::size_t cells = 0;
  std::array<int, detail::kModeNames.size()> ticks_in_mode{};
  for_each_seed(60, [&](std::uint64_t seed) {
    const Grid grid = random_grid(seed);
    Controller merged{World(imported(grid))};
    Controller plain{World(cell_by_cell(grid))};
    merged_shapes += merged.world().level().shapes.size();
    cells += plain.world().level().shapes.size();
    for (double x = 2.5; x < kWidth - 1; x += 4) {
      CharacterState twin = plain.start(to_position({x, -2})).value_or(CharacterState{});
      play_randomly(merged, twin, seed, [&](const Moment& moment) {
        StepResult result = plain.step(twin, moment.input, moment.tick);
        result.ground.shape = moment.result.ground.shape;
        const CharacterState& state = moment.after;
        const Events& events = moment.result.events;
        ASSERT_TRUE(twin.position == state.position && twin.velocity == state.velocity &&
                    twin.mode == state.mode && result.ground == moment.result.ground &&
                    std::equal(events.begin(), events.end(), result.events.begin(), result.events.end()))
            << moment << "\ncells " << text_of(twin);
        ++ticks_in_mode[static_cast<std::size_t>(state.mode)];
      });
    }
  });
  EXPECT_LT(merged_shapes * 2, cells);
  for (const Mode mode : {Mode::run, Mode::climb, Mode::wall_slide})
    EXPECT_GT(ticks_in_mode[static_cast<std::size_t>(mode)], 1'000);
}

TEST(Merging, JoinsOnlyWhatPlaysTheSame) {
  const auto shapes = [](const std::string& rows) {
    return shapes_of(tiled(tmx(tile_layer("Ground", rows) + tile_layer("Walls", "1"), tileset())));
  };
  EXPECT_EQ(shapes("1,1,1;1,1,1"), Lines{"solid box 0,-2 3,0"});
  EXPECT_EQ(shapes("1,2,2"), (Lines{"solid box 0,-1 1,0", "solid box 1,-1 3,0 ice"}));
  EXPECT_EQ(shapes("0,3,3;0,3,3"),
            (Lines{"one_way box 1,-1 3,0", "one_way box 1,-2 3,-1", "solid box 0,-1 1,0"}));
  EXPECT_EQ(shapes("0,4,0;0,4,4"),
            (Lines{"ladder box 1,-2 2,0", "ladder box 2,-2 3,-1", "solid box 0,-1 1,0"}));
}

TEST(Merging, ASurfaceDrawnOverPlainGroundIsTheOneStoodOn) {
  Controller controller{
      World(tiled(tmx(tile_layer("Ground", "1,1,1") + tile_layer("Walls", "0,2,0"), tileset())).level)};
  EXPECT_EQ(controller.world().surface(controller.probe(to_position({1.5, 0})).surface).name, "ice");
}

}  // namespace
}  // namespace foothold::test
