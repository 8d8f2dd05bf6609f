#include "tests/terrain/shapes.hpp"

namespace foothold::test {
namespace {

TEST(Belts, CarryOneWhoStandsWithoutFootstepsAndAddToARun) {
  Scene scene({floor_at(0, "east")}, {0, 0}, with_belts());
  EXPECT_NEAR(scene.pace(kNothing, 120), 3, kClose);
  EXPECT_EQ(scene.modes(), "idle");
  EXPECT_EQ(scene.count(EventType::footstep), 0);
  EXPECT_NEAR(scene.hold(kRight, 20).pace(kRight, 60), 10, kClose);
  EXPECT_NEAR(scene.vx(), 7, kClose);
  EXPECT_NEAR(scene.hold(kLeft, 30).pace(kLeft, 60), 4, kClose);
}

TEST(Belts, CarryAlongASlope) {
  Scene scene({made_of(incline_from(-5, 30), "east")}, {0, 3.1}, with_belts());
  EXPECT_NEAR(scene.wait(10).pace(kNothing, 60), 3, 0.01);
  EXPECT_EQ(scene.modes(), "fall idle");
  EXPECT_GT(scene.y(), 4.5);
}

TEST(Belts, AJumpOrTheirEndTakesTheSpeedAlongUntilTheNextLanding) {
  const std::vector<Shape> shapes{made_of(block(-9, -1, 1, 0), "east"), floor_at(-9)};
  Scene jumper(shapes, {-8, 0}, with_belts());
  const double start = jumper.x();
  EXPECT_NEAR(jumper.hold(kJump, 30).x() - start, 1.5, kClose);

  Scene rider(shapes, {0, 0}, with_belts());
  rider.hold_until(kNothing, EventType::left_ground);
  const double edge = rider.x();
  EXPECT_NEAR(rider.wait(20).x() - edge, 1, kClose);
  rider.hold_until(kNothing, EventType::landed);
  EXPECT_EQ(rider.pace(kNothing, 10), 0);
}

TEST(Belts, HoldARunnerSteadyAtAWallThatTheyLeadAwayFrom) {
  Scene scene({floor_at(0, "west"), block(1, 0, 2, 5)}, {0, 0}, with_belts());
  scene.hold(kRight, 40);
  for (int tick = 0; tick < 60; ++tick) ASSERT_NEAR(scene.tap(kRight).x(), 0.75, kClose);
  EXPECT_EQ(scene.modes(), "run");
}

TEST(Belts, DoNotShakeACharacterWhereTwoMeetOrAtTheEndOfAFastOne) {
  Scene between({made_of(block(-9, -1, 0, 0), "east"), made_of(block(0, -1, 9, 0), "west")}, {-1, 0},
                with_belts());
  Scene against({block(-9, -1, 0, 0), made_of(block(0, -1, 9, 0), "torrent")}, {-1, 0}, with_belts());
  const double rest = between.wait(60).x();
  const double stuck = against.hold(kRight, 60).x();
  for (int tick = 0; tick < 20; ++tick) {
    ASSERT_EQ(between.wait(1).x(), rest);
    ASSERT_EQ(against.tap(kRight).x(), stuck);
  }
  EXPECT_NEAR(rest, 0, 0.1);
  EXPECT_NEAR(stuck, 0, 0.15);
}

TEST(Belts, TakeOneWhoStopsAtLedgesOverTheirEnd) {
  Settings settings = with_belts();
  settings.ground.stop_at_ledge = true;
  EXPECT_LT(Scene({made_of(block(-9, -1, 1, 0), "east"), floor_at(-9)}, {0, 0}, settings).wait(60).y(), -1);
}

}  // namespace
}  // namespace foothold::test
