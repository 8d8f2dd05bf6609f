// What a `World` refuses, what it tidies, and where its platforms are.
#include "foothold/world.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <set>

#include "foothold/error.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/random.hpp"

namespace foothold::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

/// The message, or "accepted".
std::string verdict_on(const Level& level, const Settings& settings = {}) {
  try {
    const World world(level, settings);
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string verdict_on(const Shape& shape) { return verdict_on(Level{.shapes = {shape}}); }

Shape box(Point min = {0, 0}, Point max = {1, 1}) { return {ShapeKind::solid, Geometry::box, {min, max}}; }
Shape polygon(std::vector<Point> corners) {
  return {ShapeKind::solid, Geometry::polygon, std::move(corners)};
}

Shape on_path(std::vector<Point> offsets, double speed) {
  Shape shape = box();
  shape.path = Path{std::move(offsets), speed};
  return shape;
}

TEST(Shapes, CoordinatesReachTheRimAndNoFurther) {
  EXPECT_EQ(verdict_on(box({-16'000, -16'000}, {16'000, 16'000})), "accepted");
  for (const double bad : {16'000.01, 1e300, kNan, std::numeric_limits<double>::infinity()}) {
    EXPECT_THAT(verdict_on(box({0, 0}, {1, bad})), HasSubstr("out of range: -16000 to 16000 m"));
  }
}

TEST(Shapes, OneWithNoExtentIsRefused) {
  EXPECT_THAT(verdict_on(box({0, 0}, {1, 1e-9})), StartsWith("shapes[0].box: "));
  EXPECT_THAT(verdict_on(polygon({{0, 0}, {1, 1}, {3, 3}})), HasSubstr("not in a line"));
  EXPECT_THAT(verdict_on(polygon({})), HasSubstr("three points"));
  EXPECT_THAT(verdict_on(Shape{ShapeKind::solid, Geometry::line, {{1, 1}, {1, 1}}}),
              HasSubstr("two different"));
  EXPECT_THAT(verdict_on(Shape{ShapeKind::one_way, Geometry::line, {{1, 1}, {1, 2}}}), HasSubstr("no top"));
}

TEST(Shapes, AnUnknownSurfaceOrLayerIsNamed) {
  Level level{.shapes = {box(), box()}};
  level.shapes[1].surface = "lava";
  EXPECT_THAT(verdict_on(level), StartsWith("shapes[1].surface: unknown surface \"lava\""));
  level.shapes[0].layer = 16;
  EXPECT_EQ(verdict_on(level), "shapes[0].layer: 16 is out of range: 0 to 15");
}

TEST(Shapes, APolygonMayNotCrossOrTouchItself) {
  EXPECT_THAT(verdict_on(polygon({{0, 0}, {2, 2}, {2, 0}, {0, 2}})), HasSubstr("crosses or touches itself"));
  EXPECT_THAT(verdict_on(polygon({{0, 0}, {4, 0}, {4, 2}, {2, 0}, {0, 2}})), HasSubstr("touches itself"));

  Shape comb = polygon({{999, -1}, {0, -1}});
  for (int x = 0; x < 1'000; ++x) comb.points.push_back({x * 1.0, x % 2 * 5.0});
  EXPECT_EQ(verdict_on(comb), "accepted");
  comb.points[500].y = -2;
  EXPECT_THAT(verdict_on(comb), HasSubstr("crosses"));
}

TEST(Shapes, RepeatedAndCollinearPointsAreTidiedAwayInEitherWinding) {
  const auto pieces = [](const Shape& shape) {
    return CompiledWorld::of(World({.shapes = {shape}})).pieces.size();
  };
  const std::size_t triangle = pieces(polygon({{0, 0}, {4, 0}, {0, 4}}));
  EXPECT_EQ(pieces(polygon({{2, 0}, {0, 0}, {0, 0}, {0, 4}, {1, 3}, {4, 0}, {3, 0}, {2, 0}})), triangle);
}

TEST(Limits, TooManyOfAnythingIsRefused) {
  EXPECT_THAT(verdict_on(Level{.spawns = std::vector<Point>(kMaxSpawns + 1)}), HasSubstr("at most 4096"));
  EXPECT_THAT(verdict_on(Level{.markers = std::vector<Marker>(kMaxMarkers + 1)}),
              HasSubstr("at most 100000"));
  EXPECT_THAT(verdict_on(polygon(std::vector<Point>(kMaxPointsPerShape + 1))), HasSubstr("at most 100000"));
  Level level;
  level.shapes.resize(kMaxShapes + 1);
  EXPECT_THAT(verdict_on(level), HasSubstr("at most 2000000"));
}

TEST(Spawns, AHeapOfShapesOnThemIsRefusedBeforeItIsSearched) {
  Level level{std::vector<Point>(200), std::vector<Shape>(1'000, {.points = {{-1, -1}, {1, 0}}})};
  EXPECT_NO_THROW(World{level});
  level.spawns.emplace_back();
  EXPECT_THAT(verdict_on(level), StartsWith("spawns[200]: too many shapes lie around the spawn points"));
}

TEST(Spawns, ABlockedOneIsMovedALittleOrRefused) {
  Level level{{{0, 9}, {5, 4.8}}, {polygon({{0, 0}, {10, 0}, {10, 5}, {0, 5}})}};
  EXPECT_TRUE(CompiledWorld::of(World(level)).spawns[1] == to_position({5, 5}));
  level.spawns[1].y = 2;
  EXPECT_THAT(verdict_on(level), StartsWith("spawns[1]: the spawn point (5, 2) is blocked"));
}

TEST(Settings, EveryNumberIsRefusedJustOutsideItsRangeAndAsNan) {
  Settings settings;
  int checked = 0;
  for_each_setting(settings, [&](SettingKey key, auto& value) {
    if constexpr (std::is_same_v<decltype(value), double&> ||
                  std::is_same_v<decltype(value), std::optional<double>&>) {
      const auto good = value;
      for (const double bad : {key.min - 0.0001, key.max + 0.0001, kNan}) {
        value = bad;
        EXPECT_THAT(verdict_on({}, settings), StartsWith(std::string(key.name) + ": "));
        EXPECT_THAT(verdict_on({}, settings), HasSubstr("out of range"));
      }
      value = good;
      ++checked;
    }
  });
  EXPECT_GT(checked, 30);
  EXPECT_EQ(verdict_on({}, {.tick_rate = 19}), "tick_rate: 19 is out of range: 20 to 240");
}

TEST(Settings, OneThatCannotBeHonouredIsRefused) {
  EXPECT_THAT(verdict_on({}, {.run = {.speed = 0.0001}}), StartsWith("run.speed: this is too slow"));
  EXPECT_THAT(verdict_on({}, {.slope = {.downhill = 2}, .run = {.speed = 200}}),
              StartsWith("slope.downhill: "));
  EXPECT_THAT(verdict_on({}, {.jump = {.height = 100, .gravity = 1'000}}), StartsWith("jump.height: "));
  EXPECT_THAT(verdict_on({}, {.tick_rate = 20, .dash = {.time = 0.02}}), HasSubstr("less than one tick"));
}

TEST(Settings, SurfacesNeedDistinctNames) {
  EXPECT_THAT(verdict_on({}, {.surfaces = {}}), StartsWith("surfaces: "));
  EXPECT_THAT(verdict_on({}, {.surfaces = {{"mud"}, {"MUD"}}}), HasSubstr("defined twice"));
  EXPECT_THAT(verdict_on({}, {.surfaces = {{"mud", -1}}}), StartsWith("surfaces.mud.friction: "));
}

TEST(Paths, OneThatIsEmptyTooFastOrLeavesTheWorldIsRefused) {
  EXPECT_THAT(verdict_on(on_path({}, 1)), StartsWith("shapes[0].path: "));
  EXPECT_THAT(verdict_on(on_path({{0, 0}, {1, 0}}, 301)), HasSubstr("0 to 300 m/s"));
  EXPECT_THAT(verdict_on(on_path({{0, 0}, {kNan, 0}}, 1)), HasSubstr("out of range"));
  EXPECT_THAT(verdict_on(on_path({{0, 0}, {15'999.5, 0}}, 1)), HasSubstr("takes the shape out of range"));
}

TEST(Paths, OneWithNoLengthOrNoSpeedStaysAtItsFirstOffset) {
  const World world({.shapes = {on_path({{2, 3}, {2, 3}}, 5), on_path({{2, 3}, {9, 9}}, 0)}});
  EXPECT_TRUE(world.offset(ShapeId{0}, {77}) == to_position({2, 3}));
  EXPECT_TRUE(world.offset(ShapeId{1}, {77}) == to_position({2, 3}));
}

TEST(Paths, APlatformIsWhereItsSpeedPutsItAfterDaysAndYears) {
  const World world({.shapes = {on_path({{0, 0}, {3, 4}, {3, 4}, {3, -2}}, 1.7)}});
  for (const std::int64_t days : {0, 1, 30, 3'650}) {
    for (Tick tick{days * 86'400 * 60}; tick.count % 1'000 < 999; ++tick) {
      // In 600ths of a metre a tick covers 17, and the 22 m there and back are 13,200.
      const double out = 11 - std::abs(static_cast<double>((tick.count + 1) * 17 % 13'200) / 600 - 11);
      const Point place = to_metres(world.offset({}, tick));
      ASSERT_NEAR(place.x, std::min(out, 5.0) * 0.6, 2e-5) << tick.count;
      ASSERT_NEAR(place.y, out < 5 ? out * 0.8 : 9 - out, 2e-5) << tick.count;
    }
  }
}

TEST(BroadPhase, ItOffersExactlyThePiecesThatTouchABox) {
  Random random(3);
  const auto any_box = [&] {
    const Point corner{random.between(-400, 400) / 8.0 + 15'000, random.between(-400, 400) / 8.0};
    const int most = random.chance(0.05) ? 400 : 16;
    return box(corner, corner + Point{random.between(1, most) / 8.0, random.between(1, most) / 8.0});
  };
  Level level;
  for (int i = 0; i < 3'000; ++i) level.shapes.push_back(any_box());
  const World world(level);
  for (int query = 0; query < 200; ++query) {
    const Shape shape = any_box();
    const Box area{to_position(shape.points[0]), to_position(shape.points[1])};
    std::multiset<PieceId> offered;
    std::multiset<PieceId> touching;
    CompiledWorld::of(world).for_each_piece(area, [&](const Piece& piece) { offered.insert(piece.id); });
    for (const Piece& piece : CompiledWorld::of(world).pieces) {
      if (piece.box.touches(area)) touching.insert(piece.id);
    }
    ASSERT_EQ(offered, touching);
  }
}

}  // namespace
}  // namespace foothold::test
