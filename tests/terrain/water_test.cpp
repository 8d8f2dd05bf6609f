#include "tests/terrain/shapes.hpp"

namespace foothold::test {
namespace {

std::vector<Shape> pool(std::vector<Shape> more = {}) {
  more.insert(more.begin(), {floor_at(-10), water(-30, -10, 30, -1), water(-30, -1, 30, 0)});
  return more;
}

TEST(Water, ACharacterFallsInSinksAndSteersOnBothAxes) {
  Scene scene(pool(), {0, 1});
  scene.hold_until(kNothing, EventType::entered_water);
  EXPECT_LE(scene.y(), -0.5);
  EXPECT_NEAR(scene.wait(60).vy(), -1, kClose);
  scene.hold(kRight + kDown, 20);
  EXPECT_NEAR(scene.vx(), 4, kClose);
  EXPECT_NEAR(scene.vy(), -4, kClose);
  EXPECT_EQ(scene.hold(kRight + kDown, 180).y(), -10);
  EXPECT_NEAR(scene.pace(kLeft, 10) + scene.hold(kLeft, 20).pace(kLeft, 30), 5.5, 0.5);
  EXPECT_EQ(scene.modes(), "fall swim");
  EXPECT_EQ(scene.count(EventType::footstep), 0);
}

TEST(Water, SwimmingUpEndsAfloatWithTheCentreAtTheSurface) {
  for (const int rate : {20, 60, 240}) {
    Scene scene(pool(), {0, -10}, {.tick_rate = rate});
    EXPECT_EQ(scene.hold(kUp + kRight, 4 * rate).y(), -0.5);
    EXPECT_EQ(scene.peak(), -0.5);
    EXPECT_EQ(scene.modes(), "swim");
    EXPECT_EQ(scene.count(EventType::left_water), 0);
  }
}

TEST(Water, AJumpFromTheSurfaceIsAnOrdinaryOneAndThereIsNoneInTheDeep) {
  Scene scene(pool(), {0, -2});
  scene.hold(kUp, 60).hold(kJump, 30);
  EXPECT_NEAR(scene.peak(), 2, 0.01);
  EXPECT_EQ(scene.count(EventType::left_water), 1);

  Settings settings;
  settings.jump.air_jumps = 1;
  EXPECT_EQ(
      Scene(pool({block(0.25, -9, 2, 0)}), {0, -5}, settings).wait(5).hold(kJump, 5).count(EventType::jumped),
      0);
}

TEST(Water, ALadderLeadsOutAndBackIn) {
  Scene scene(pool({block(-0.5, -5, 0.5, 2, ShapeKind::ladder)}), {0, -3});
  EXPECT_TRUE(scene.hold(kUp, 120).stands_at(2));
  scene.hold(kDown, 60);
  EXPECT_EQ(scene.modes(), "swim climb idle climb swim");
}

TEST(Water, ASwimmerWadesUpABeach) {
  Scene scene({floor_at(-3), water(-30, -3, 9, 0), rock({{0, -3}, {30, -3}, {30, 1}, {8, 1}})}, {0, -1});
  scene.hold(kUp + kRight, 180);
  EXPECT_TRUE(scene.stands_at(1));
  EXPECT_EQ(scene.modes(), "swim run");
  EXPECT_EQ(scene.count(EventType::landed), 1);
}

TEST(Water, ASwimmerWhoRisesMoreSlowlyThanTheGroundWades) {
  for (const int rate : {20, 60, 240}) {
    Scene beach({water(-30, -3, 30, 20), incline_from(-1, 27)}, {0, 0.64}, {.tick_rate = rate});
    Scene lift({water(-30, -3, 30, 20), moving(block(-1, -1, 1, 0), {0, 9}, 3)}, {0, 0}, {.tick_rate = rate});
    EXPECT_EQ(beach.wait(rate).hold({.x = kFullAxis, .y = 20}, 2 * rate).count(EventType::left_ground), 0);
    EXPECT_EQ(lift.hold({.y = 20}, 2 * rate).count(EventType::left_ground), 0);
    EXPECT_EQ(lift.hold(kUp, rate / 2).count(EventType::left_ground), 1);
  }
}

TEST(Water, AJumpFromTheBottomIsAnOrdinaryOneToo) {
  for (const int held : {1, 30}) {
    Scene wet({floor_at(0), water(-9, 0, 9, 1)}, {0, 0});
    Scene dry({floor_at(0)}, {0, 0});
    EXPECT_NEAR(wet.hold(kJump, held).wait(60).peak(), dry.hold(kJump, held).wait(60).peak(), 0.3) << held;
  }
}

TEST(Water, NoCurrentOrSlopeMakesOneAfloatBob) {
  for (const Point current : {Point{0, 2}, {0, -2}, {2, 0}}) {
    Scene scene(pool({windy(block(-30, -10, 30, 0), current)}), {0, -1});
    const double start = scene.hold(kUp, 60).x();
    for (int tick = 0; tick < 60; ++tick) ASSERT_EQ(scene.tap(kUp).y(), -0.5) << current.y;
    EXPECT_NEAR(scene.x() - start, current.x, 0.01);
    EXPECT_EQ(scene.modes(), "swim");
  }
  Shape slope = rock({{-20, -9}, {20, -9}, {20, -2}, {-20, 2}});
  slope.kind = ShapeKind::water;
  Scene scene({floor_at(-9), slope}, {0, -1});
  EXPECT_EQ(scene.hold(kUp + kRight, 120).modes(), "swim");
  EXPECT_NEAR(scene.y() + 0.5, scene.x() / -10, kClose);
}

TEST(Water, OneAfloatRisesAndFallsWithItsWater) {
  Scene scene({floor_at(-30), moving(water(-9, -9, 9, 0), {2, -6}, 5)}, {0, -1});
  scene.hold(kUp, 30);
  for (int tick = 0; tick < 300; ++tick) {
    scene.tap(kUp);
    ASSERT_NEAR(scene.y() + 0.5, to_metres(scene.controller.world().offset(ShapeId{1}, scene.tick - 1).y),
                kClose);
  }
  EXPECT_EQ(scene.modes(), "swim");
}

TEST(Water, RefillsTheDash) {
  Scene scene(pool(), {0, -5});
  scene.tap(kDash).wait(30).tap(kDash);
  EXPECT_EQ(scene.modes(), "dash swim dash");
}

}  // namespace
}  // namespace foothold::test
