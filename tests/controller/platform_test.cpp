// Moving platforms.
#include "tests/controller/scene.hpp"

namespace foothold::test {
namespace {

using enum EventType;

Shape raft() { return block(-2, -1, 2, 0); }

TEST(Riding, ARiderKeepsItsExactPlaceThroughEveryTurnAtAnySpeed) {
  const Shape ramp = rock({{-1.75, -1}, {2.25, -1}, {2.25, 1}});
  for (Shape platform : {raft(), ramp, plank({-2, 0}, {2, 0}), plank({-2.25, 1}, {1.75, -1})}) {
    for (const double speed : {0.3, 9.0, 300.0}) {
      platform.path = Path{{{0, 0}, {7, 0}, {7, -6}, {-3.3, 2.1}}, speed};
      Scene scene({platform}, {0, 0});
      const Position seat = scene.state.position;
      for (int tick = 0; tick < 400; ++tick) {
        const Position offset = scene.controller.world().offset({}, scene.tick);
        ASSERT_TRUE(scene.wait(1).state.position == seat + offset) << speed << " m/s, tick " << tick;
      }
      EXPECT_EQ(scene.modes(), "idle");
      EXPECT_EQ(scene.vx(), 0);
    }
  }
}

TEST(Riding, ASolidScrapesARiderOff) {
  Scene scene({moving(raft(), {20, 0}, 3), block(3, 0.5, 4, 3)}, {0, 0});
  scene.hold_until(kNothing, left_ground);
  EXPECT_EQ(scene.x(), 2.75);
  EXPECT_EQ(scene.count(crushed), 0);
}

TEST(Riding, AJumpKeepsThePlatformsSidewaysSpeedUntilItLands) {
  Scene scene({moving(raft(), {50, 0}, 5)}, {0, 0});
  scene.hold_until(kJump, landed);
  EXPECT_NEAR(scene.x(), static_cast<double>(scene.tick.count) * 5 / 60, 0.1);
  EXPECT_NEAR(scene.pace(kNothing, 10), 5, 0.01);
}

TEST(Riding, AJumpTakesARiseAlongButNotADescent) {
  const double plain = Scene({raft()}, {0, 0}).tap(kJump).vy();
  EXPECT_NEAR(Scene({moving(raft(), {0, 50}, 4)}, {0, 0}).tap(kJump).vy(), plain + 4, 0.01);
  EXPECT_NEAR(Scene({moving(raft(), {0, -50}, 4)}, {0, 0}).tap(kJump).vy(), plain, 0.01);
}

TEST(Riding, ADropTakesADescentAlong) {
  Scene scene({moving(plank({-2, 0}, {2, 0}), {0, -90}, 10)}, {0, 0});
  EXPECT_NEAR(scene.tap(kDown + kJump).vy(), -12 - 40.0 / 60, 0.01);
  EXPECT_EQ(scene.wait(40).count(landed), 0);
}

TEST(Riding, ALandingsSpeedIsRelativeToThePlatform) {
  Scene scene({moving(raft(), {0, 50}, 6)}, {0, 30});
  scene.hold_until(kNothing, landed);
  EXPECT_NEAR(scene.per_second(scene.all(landed)[0].speed), 26, 0.01);
}

TEST(Riding, ClimbingOutOntoARisingPlatformIsNoImpact) {
  Scene scene({moving(block(0.25, -5, 3, 1), {0, 50}, 6)}, {0, 0});
  scene.hold_until(kGrab + kUp, landed);
  EXPECT_NEAR(scene.per_second(scene.all(landed)[0].speed), 0, 0.01);
}

TEST(Riding, AWallThatSinksSetsItsClimberOnTheFloor) {
  Scene scene({floor_at(0), moving(block(0.25, -5, 3, 9), {0, -5}, 2)}, {0, 1});
  EXPECT_EQ(scene.hold(kGrab, 60).modes(), "wall_grab idle");
}

TEST(Riding, AMovingLadderCarriesItsClimber) {
  Scene scene({moving(block(-0.5, 0, 0.5, 9, ShapeKind::ladder), {30, 40}, 5)}, {0, 1});
  EXPECT_NEAR(scene.tap(kUp).pace(kNothing, 60), 5, 0.01);
}

TEST(Pushing, AnExactFitIsRoomAndAnyLessCrushes) {
  const auto crushes = [](double travel) {
    return Scene({floor_at(0), moving(block(-1, 2, 1, 3), {0, -travel}, travel)}, {0, 0})
        .wait(120)
        .count(crushed);
  };
  EXPECT_EQ(crushes(1), 0);
  EXPECT_EQ(crushes(1.001), 1);
}

TEST(Pushing, APusherDrivesTheCharacterUpASlopeInsteadOfCrushingIt) {
  Scene scene({floor_at(0), incline_from(1, 30), moving(block(-2, 0, -1, 9), {9, 0}, 3)}, {0, 0});
  EXPECT_EQ(scene.wait(120).modes(), "idle");
  EXPECT_NEAR(scene.x(), 5.25, kClose);
  EXPECT_TRUE(scene.report.on_slope);
}

TEST(Pushing, ARisingOneWayLeavesItsRiderUnderACeilingUnharmed) {
  Scene scene({floor_at(0), block(-3, 4, 3, 5), moving(plank({-2, -0.5}, {2, -0.5}), {0, 30}, 3)}, {0, 0});
  EXPECT_TRUE(scene.wait(150).stands_at(0));
  EXPECT_EQ(scene.peak(), 3);
  EXPECT_EQ(scene.count(crushed), 0);
}

TEST(Pushing, FollowingAWallThatMovesAwayIsOneSteadyRun) {
  Scene scene({floor_at(0), moving(block(0.25, 0, 2, 3), {30, 0}, 2)}, {0, 0});
  EXPECT_EQ(scene.hold(kRight, 120).modes(), "run");
}

TEST(Pushing, ACrushedCharacterWaitsWhileASolidCoversItsSpawnPoint) {
  Scene scene({floor_at(0), moving(block(-1, 2, 1, 3), {0, -2}, 2)}, {0, 0});
  scene.hold_until(kNothing, crushed);
  EXPECT_EQ(scene.state.mode, Mode::dead);
  EXPECT_NEAR(scene.hold_until(kJump, respawned), 59, 1);
  EXPECT_TRUE(scene.stands_at(0));
}

}  // namespace
}  // namespace foothold::test
