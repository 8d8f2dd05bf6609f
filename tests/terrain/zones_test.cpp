#include "tests/terrain/shapes.hpp"

namespace foothold::test {
namespace {

TEST(Wind, IsNotBrakedAddsUpAndStopsAtASolid) {
  Scene scene({floor_at(0), block(20, 0, 21, 9), windy(everywhere(), {2, 0}), windy(everywhere(), {1, 0})},
              {0, 0});
  EXPECT_NEAR(scene.pace(kNothing, 60), 3, kClose);
  EXPECT_EQ(scene.vx(), 0);
  EXPECT_EQ(scene.count(EventType::footstep), 0);
  EXPECT_NEAR(scene.hold(kJump, 60).x(), 6, 0.01);
  EXPECT_EQ(scene.wait(400).x(), 19.75);
  EXPECT_EQ(scene.count(EventType::crushed), 0);
}

TEST(Wind, IsEvenAcrossTheSeamsOfTiles) {
  std::vector<Shape> shapes{floor_at(0)};
  for (int tile = 0; tile < 32; ++tile) {
    const double x = 0.5 * (tile - tile % 2) / 2 - 1;
    const double y = 0.5 * (tile % 2);
    shapes.push_back(windy(block(x, y, x + 0.5, y + 0.5), {3.75, 0}));
  }
  EXPECT_EQ(Scene(shapes, {0, 0}).wait(64).x(), 4);
}

TEST(Wind, LiftsFromTheGroundUnlessItIsTooWeakToClearAStep) {
  EXPECT_GT(Scene({floor_at(0), windy(everywhere(), {0, 25})}, {0, 0}).wait(120).y(), 10);
  Scene weak({floor_at(0), windy(everywhere(), {0, 2})}, {0, 0});
  EXPECT_EQ(weak.wait(60).modes(), "idle");
  EXPECT_GT(weak.hold(kJump, 60).peak(), 3);
}

TEST(Wind, CountsInALandingsSpeedAndGivesABounceNoHeight) {
  Scene blown({floor_at(-40), windy(everywhere(), {0, 15})}, {0, 0});
  blown.hold_until(kNothing, EventType::landed);
  EXPECT_NEAR(blown.per_second(blown.all(EventType::landed).front().speed), 5, kClose);

  Settings settings;
  settings.surfaces.push_back({"rubber", 1, 0.8});
  Scene ball({floor_at(0, "rubber"), windy(everywhere(), {0, 3})}, {0, 1}, settings);
  EXPECT_TRUE(ball.wait(300).stands_at(0));
  EXPECT_LT(ball.peak(), 1.15);
}

TEST(Wind, KeepsAWallSlideAndLeavesAClimberAlone) {
  const Shape wind = windy(everywhere(), {-3, 0});
  EXPECT_EQ(Scene({block(0.25, -30, 2, 9), wind}, {0, 0}, {}, {5, -1}).hold(kRight, 90).modes(),
            "wall_slide");
  EXPECT_EQ(Scene({block(-0.5, -9, 0.5, 9, ShapeKind::ladder), wind}, {0, 0}).tap(kUp).wait(60).x(), 0);
}

TEST(Gravity, ScalesTheFallAndNotTheTakeOffAndTheLastZoneWins) {
  Scene scene({floor_at(0), weighted(everywhere(), 3), weighted(everywhere(), 0.5), windy(everywhere(), {})},
              {0, 0});
  EXPECT_NEAR(scene.hold(kJump, 120).peak(), 5.1, 0.05);
  Scene weightless({floor_at(-9), weighted(everywhere(), 0)}, {0, 0});
  EXPECT_EQ(weightless.wait(60).y(), 0);
}

TEST(Zones, MayBePolygonsMoveAndBeSwitchedOff) {
  const Shape wedge = weighted(rock({{-4, -9}, {4, -9}, {4, 9}}), 0);
  EXPECT_EQ(Scene({floor_at(-20), wedge}, {2, 0}).wait(30).y(), 0);
  EXPECT_LT(Scene({floor_at(-20), wedge}, {-2, 0}).wait(30).y(), -1);

  Scene passed({floor_at(0), moving(windy(block(-4, 0, -2, 9), {0, 30}), {20, 0}, 4)}, {0, 0});
  EXPECT_NEAR(passed.hold_until(kNothing, EventType::left_ground), 30, 1);

  const auto switches = std::make_shared<ShapeSwitches>();
  Scene scene({floor_at(0), windy(everywhere(), {3, 0})}, {0, 0});
  scene.controller = Controller(scene.controller.world(), {}, switches);
  switches->set(ShapeId{1}, false, Tick{20});
  EXPECT_NEAR(scene.wait(60).x(), 1, kClose);
}

TEST(UpsideDown, ItStandsOnTheCeilingAndJumpsDownward) {
  Scene scene({floor_at(0), block(-90, 6, 90, 7), weighted(block(2, 0, 60, 6), -1)}, {0, 0});
  scene.hold(kRight, 90).wait(10);
  EXPECT_TRUE(scene.state.grounded && scene.state.upside_down == 1);
  EXPECT_EQ(scene.y(), 5);
  EXPECT_EQ(scene.report.normal, (Vector<Ratio>{{}, -kOne}));
  EXPECT_EQ(scene.count(EventType::left_ground), 1);
  scene.hold(kJump, 21);
  EXPECT_NEAR(scene.y(), 2.5, 0.01);
  EXPECT_EQ(scene.state.mode, Mode::jump);
  scene.hold(kLeft, 200);
  EXPECT_TRUE(scene.stands_at(0));
  EXPECT_EQ(scene.state.upside_down, 0);
}

TEST(UpsideDown, TheStickIsStillTheScreens) {
  Scene scene({block(-9, 1, 9, 2), weighted(everywhere(), -1)}, {0, 0});
  EXPECT_TRUE(scene.state.grounded);
  EXPECT_NEAR(scene.hold(kDown + kDash, 5).y(), -1.5, kClose);
}

TEST(UpsideDown, ItMeetsNoOneWayOrLadderAndRespawnsAboveTheLevel) {
  Scene scene({floor_at(0), plank({-2, 3}, {2, 3}), block(-1, 0, 1, 5, ShapeKind::ladder),
               weighted(everywhere(), -1)},
              {0, 0});
  scene.hold_until(kUp, EventType::respawned);
  EXPECT_EQ(scene.modes(), "fall");
  EXPECT_NEAR(scene.peak() + 1, 25, 0.35);
}

TEST(Zones, WhatMakesNoSenseIsRefusedByItsKey) {
  Shape solid = block(0, 0, 1, 1);
  solid.wind = {1, 0};
  EXPECT_EQ(refusal_of({.shapes = {solid}}), "shapes[0].wind");
  EXPECT_EQ(refusal_of({.shapes = {windy(solid, {0, -301})}}), "shapes[0].wind");
  EXPECT_EQ(refusal_of({.shapes = {weighted(solid, 10.5)}}), "shapes[0].gravity");
  EXPECT_EQ(refusal_of({.shapes = {weighted(plank({0, 0}, {1, 1}), 2)}}), "shapes[0].line");
  EXPECT_EQ(refusal_of({.shapes = {weighted(solid, -10)}}), "accepted");
}

}  // namespace
}  // namespace foothold::test
