#include "tools/play/view/view.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "tools/play/view/pose.hpp"
#include "tools/play/view/trace.hpp"

namespace foothold::play {
namespace {

bool is_inside(const std::vector<Point>& polygon, Point point) {
  bool inside = false;
  Point from = polygon.back();
  for (const Point to : polygon) {
    const bool crosses = (from.y > point.y) != (to.y > point.y);
    if (crosses && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x))
      inside = !inside;
    from = to;
  }
  return inside;
}

void expect_exact_cover(const std::vector<Point>& polygon, Random& random) {
  const std::vector<Trapezoid> parts = trapezoids_of(polygon);
  EXPECT_LE(parts.size(), 2 * polygon.size());
  for (int i = 0; i < 300; ++i) {
    const Point point{random.between(-10'000, 10'000) / 997.3 + 1e-5,
                      random.between(-10'000, 10'000) / 991.7 + 3e-5};
    const auto covers =
        std::ranges::count_if(parts, [&](const Trapezoid& part) { return part.contains(point); });
    ASSERT_EQ(covers, is_inside(polygon, point) ? 1 : 0) << point.x << ", " << point.y;
  }
}

TEST(Trapezoids, CoverAJaggedPolygonExactlyOnce) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<Point> star;
    const int corners = random.between(4, 40);
    for (int i = 0; i < corners; ++i) {
      const double angle = 2 * std::numbers::pi * i / corners * (seed % 2 == 0 ? 1 : -1);
      star.push_back(Point{std::cos(angle), std::sin(angle)} * random.between(1, 10));
    }
    expect_exact_cover(star, random);
  }
}

TEST(Trapezoids, CoverCombsWithUprightSidesAndRepeatedPoints) {
  Random random(1);
  std::vector<Point> comb{{-9, -9}, {-9, -9}};
  for (int tooth = 0; tooth < 9; ++tooth) {
    const double y = 2.0 * tooth - 9;
    const double tip = tooth % 3 * 2;
    comb.insert(comb.end(), {{-3, y}, {tip, y}, {tip, y + 1}, {-5, y + 1}, {-5, y + 2}});
  }
  comb.push_back({-9, 9});
  for (int turn = 0; turn < 4; ++turn) {
    expect_exact_cover(comb, random);
    for (Point& point : comb) point = {-point.y, point.x};
  }
}

TEST(Scenery, GivesOnlyWhatIsInViewOrMayMoveIntoIt) {
  Level level;
  for (double x = 0; x < 1'000; ++x) level.shapes.push_back({.points = {{x, 0}, {x + 1, 1}}});
  level.shapes.push_back({.points = {{0, 3}, {1, 4}}, .path = Path{{{0, 0}, {600, 0}}, 1}});
  Scenery scenery{World(level)};
  std::vector<int> seen;
  for (const Patch* patch : scenery.within({{500.5, -5}, {502.5, 5}}))
    seen.push_back(static_cast<int>(patch->shape));
  EXPECT_EQ(seen, (std::vector{500, 501, 502, 1'000}));
}

TEST(Scenery, KnowsWhichPartsOfATopAreOpen) {
  Scenery scenery{World({.shapes = {{.points = {{0, 0}, {1, 1}}},
                                    {.points = {{1, 0}, {3, 1}}},
                                    {.geometry = Geometry::polygon, .points = {{0, 1}, {2, 1}, {2, 2}}}}})};
  const std::vector<const Patch*>& patches = scenery.within(scenery.bounds());
  EXPECT_TRUE(patches.at(0)->open_top.empty());
  ASSERT_EQ(patches.at(1)->open_top.size(), 1U);
  EXPECT_EQ(patches[1]->open_top[0].left, (Point{2, 1}));
  EXPECT_EQ(patches.at(2)->open_top.size(), 1U);
  EXPECT_TRUE(patches[2]->resting);
}

TEST(Camera, StopsAtTheLevelsSideButNeverLosesItsTarget) {
  const Bounds level{{0, 0}, {100, 20}};
  Camera camera;
  camera.set_size({800, 400});
  camera.set_zoom(40);
  camera.follow({3, 1}, level, 0);
  EXPECT_EQ(camera.view().min, (Point{0, 0}));
  EXPECT_EQ(camera.to_pixels({3, 1}), (Point{120, 360}));

  camera.follow({-500, -70}, level, 0.01);
  EXPECT_TRUE(camera.view().contains({-500, -70}));
}

TEST(Pose, DiffersForEachModeAndNearAnEdge) {
  std::vector<Pose> poses;
  PlayerView player;
  for (int mode = 0; mode < std::ssize(detail::kModeNames); ++mode) {
    player.state.mode = static_cast<Mode>(mode);
    poses.push_back(pose_of(player, 1));
  }
  player.state.mode = Mode::idle;
  player.ground.near_edge = true;
  player.ground.edge = Side::left;
  poses.push_back(pose_of(player, 1));
  EXPECT_EQ(poses.back().facing, -1);
  for (const Pose& pose : poses) EXPECT_EQ(std::ranges::count(poses, pose), 1);
}

TEST(Dust, RisesFromFeetInTheSurfacesColourAndSettles) {
  const World world(Level{});
  Dust dust;
  dust.raise({.tick = {}, .type = EventType::jumped}, {}, world);
  EXPECT_TRUE(dust.specks().empty());
  dust.raise({.tick = {}, .type = EventType::footstep, .surface = SurfaceId{3}}, {}, world);
  const std::size_t from_a_step = dust.specks().size();
  dust.raise({.tick = {}, .type = EventType::landed, .surface = SurfaceId{4}, .speed = kMetrePerTick / 4}, {},
             world);
  EXPECT_GT(dust.specks().size(), 3 * from_a_step);
  EXPECT_GT(dust.specks().front().colour.green, dust.specks().front().colour.blue) << "grass";
  EXPECT_GT(dust.specks().back().colour.blue, dust.specks().back().colour.green) << "water";
  dust.advance(1);
  EXPECT_TRUE(dust.specks().empty());
}

TEST(Journal, KeepsTheLatestEventsAndMarksThoseUndone) {
  Scene scene;
  for (int tick = 0; tick < 20; ++tick)
    scene.events.push_back({ClientEvent::Kind::happened, PlayerId{1}, {{tick}}});
  scene.events.push_back({ClientEvent::Kind::cancelled, PlayerId{1}, {{18}}});
  Journal journal;
  journal.update(scene);
  const std::span entries = journal.of(PlayerId{1});
  ASSERT_EQ(entries.size(), Journal::kEntries);
  EXPECT_EQ(entries[0].event.tick.count, 19);
  EXPECT_FALSE(entries[0].cancelled);
  EXPECT_TRUE(entries[1].cancelled);
}

TEST(NetworkHistory, TurnsTotalsIntoRatesAcrossANewConnection) {
  Scene scene;
  scene.seconds = 0.5;
  NetworkHistory history;
  for (const std::uint64_t total : {1'000, 1'600, 100}) {
    scene.stats = ClientStats{.traffic = {.bytes_received = total}};
    history.update(scene);
  }
  EXPECT_EQ(std::vector(history.bytes_down.end() - 3, history.bytes_down.end()),
            (std::vector{2e3F, 1.2e3F, 200.F}));
}

TEST(View, WatchesTheChosenPlayerWhileItIsThere) {
  Scene scene;
  scene.world = World(Level{});
  scene.self = PlayerId{5};
  for (const int id : {9, 2, 5}) scene.players.emplace_back().id = static_cast<PlayerId>(id);
  View view;
  const auto watched = [&] {
    view.update(scene, {}, 0);
    return static_cast<int>(view.watched().value_or(PlayerView{}).id);
  };
  EXPECT_EQ(watched(), 5);
  view.watch_next(scene, 1);
  EXPECT_EQ(watched(), 9);
  view.watch_next(scene, 1);
  EXPECT_EQ(watched(), 2);
  scene.players.erase(scene.players.begin() + 1);
  EXPECT_EQ(watched(), 5);
}

TEST(Trace, KeepsAnyTextAsText) {
  Scene scene;
  scene.notices.push_back({Notice::Tone::news, "a\"b", "c\\d"});
  EXPECT_EQ(trace_of(scene, View{}), R"({"players":0,"notices":["a\"b: c\\d"]})");
}

}  // namespace
}  // namespace foothold::play
