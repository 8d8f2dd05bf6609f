// Walls, the dash, ladders and hazards.
#include "tests/controller/scene.hpp"

namespace foothold::test {
namespace {

using enum EventType;

/// Its face passes through (0.25, 0), and leans away from a character on its left by `lean` per metre up.
Shape wall_leaning(double lean) {
  return rock({{0.25 - 20 * lean, -20}, {9, -20}, {9, 4}, {0.25 + 4 * lean, 4}});
}

TEST(Walls, PushingIntoOneCapsTheFallEvenIfItLeans) {
  for (const double lean : {-0.17, 0.0, 0.17}) {
    Scene scene({wall_leaning(lean)}, {0, 0});
    EXPECT_EQ(scene.hold(kRight, 90).modes(), "wall_slide") << lean;
    EXPECT_NEAR(scene.vy(), -2.5, kClose);
    EXPECT_EQ(scene.report.wall, Side::right);
  }
}

TEST(Walls, AFaceThatLeansByOverTenDegreesOrIsOutOfReachIsNone) {
  EXPECT_EQ(Scene({wall_leaning(0.18)}, {0, 0}).hold(kRight + kGrab, 30).modes(), "fall");
  EXPECT_EQ(Scene({wall_leaning(0)}, {-0.019, 0}).report.wall, Side::right);
  EXPECT_EQ(Scene({wall_leaning(0)}, {-0.021, 0}).report.wall, Side::none);
}

TEST(Walls, AWallJumpIgnoresSteeringForItsLockTime) {
  Scene scene({wall_leaning(0)}, {0, 0});
  EXPECT_NEAR(scene.tap(kRight + kJump).vy(), 13 - 40.0 / 60, kClose);
  EXPECT_NEAR(scene.hold(kRight + kJump, 8).vx(), -7, kClose);
  EXPECT_EQ(scene.state.facing, -1);
  EXPECT_GT(scene.tap(kRight + kJump).vx(), -6.5);
  EXPECT_EQ(scene.count(wall_jumped), 1);
}

TEST(Walls, AWallJumpLeavesAGrabEvenWithNoLockTime) {
  Settings settings;
  settings.wall.lock_time = 0;
  EXPECT_LT(Scene({wall_leaning(0)}, {0, 0}, settings).hold(kGrab, 5).hold(kGrab + kJump, 5).x(), -0.3);
}

TEST(Walls, AJumpBesideAWallLeavesTheFloorBeforeItGrabs) {
  Scene scene({floor_at(0), wall_leaning(0)}, {0, 0});
  EXPECT_EQ(scene.hold(kGrab + kJump, 10).modes(), "jump wall_grab");
  EXPECT_GT(scene.y(), 0.2);
}

TEST(Walls, StaminaRunsOutAndOnlyTheGroundRefillsIt) {
  Scene scene({floor_at(-9), wall_leaning(0)}, {0, 0});
  scene.hold(kGrab, 100).wait(2);
  EXPECT_EQ(scene.hold_until(kGrab, [&] { return scene.state.mode != Mode::wall_grab; }), 21);
  scene.hold_until(kGrab, landed);
  EXPECT_EQ(scene.hold(kGrab + kJump, 100).state.mode, Mode::wall_grab);
}

TEST(Walls, AClimbFollowsALeaningWallAndEndsOnItsLedge) {
  for (const double lean : {-0.17, 0.0, 0.17}) {
    for (const int rate : {20, 60, 240}) {
      Scene scene({wall_leaning(lean)}, {0, 0}, {.tick_rate = rate});
      EXPECT_TRUE(scene.hold(kGrab + kUp, 2 * rate).stands_at(4)) << lean << " at " << rate;
      EXPECT_EQ(scene.modes(), "wall_grab idle");
    }
  }
}

TEST(Walls, AClimbGoesOnWhereAnUprightWallBeginsToOverhang) {
  const Shape wall = rock({{0.25, -5}, {5, -5}, {5, 4}, {0, 4}, {0.25, 2}});
  EXPECT_TRUE(Scene({wall}, {0, 0}).hold(kGrab + kUp, 110).stands_at(4));
}

TEST(Walls, AClimbThatArrivesExactlyAtTheFootOfASlopePullsUpOntoIt) {
  Settings settings;
  settings.wall.climb_speed = 3.75;  // A sixteenth of a metre each tick.
  Scene scene({rock({{0.25, -5}, {5, -5}, {5, 4}, {0.25, 1}})}, {0, 0}, settings);
  EXPECT_TRUE(scene.hold(kGrab + kUp, 30).report.on_slope);
}

TEST(Walls, AClimbDownEndsOnTheFloor) {
  EXPECT_EQ(Scene({floor_at(-1), wall_leaning(0)}, {0, 0}).hold(kGrab + kDown, 30).modes(), "wall_grab idle");
}

TEST(Dash, ItGoesInEightDirectionsOrTheWayTheCharacterFaces) {
  for (const Input way :
       {kLeft, kRight, kUp, kDown, kLeft + kUp, kLeft + kDown, kRight + kUp, kRight + kDown}) {
    Scene scene({}, {0, 0});
    EXPECT_NEAR(scene.pace(way + kDash, 9), 18, 0.01);
    EXPECT_EQ(scene.x() * way.y, scene.y() * way.x);
    EXPECT_NE(scene.tap(way + kDash).state.mode, Mode::dash);
  }
  EXPECT_NEAR(Scene({}, {0, 0}).tap(kLeft).tap(kDash).vx(), -18, kClose);
}

TEST(Dash, ItLeavesNoMoreThanRunningSpeed) {
  EXPECT_NEAR(Scene({}, {0, 0}).hold(kRight + kDash, 10).vx(), 7, kClose);
}

TEST(Dash, TheGroundRefillsItButTheCooldownStillCounts) {
  EXPECT_EQ(Scene({floor_at(0)}, {0, 0}).tap(kDash).wait(16).tap(kDash).count(dashed), 1);
  EXPECT_EQ(Scene({floor_at(0)}, {0, 0}).tap(kDash).wait(17).tap(kDash).count(dashed), 2);
  EXPECT_EQ(Scene({}, {0, 0}).tap(kDash).wait(60).tap(kDash).count(dashed), 1);
}

TEST(Dash, OnTheGroundItFollowsAHillAndAJumpInterruptsIt) {
  Scene scene({floor_at(0), rock({{0.5, 0}, {2, 0}, {1.25, 0.5}})}, {0, 0});
  EXPECT_EQ(scene.hold(kDash, 8).count(left_ground), 0);
  EXPECT_NEAR(scene.hold(kJump, 40).peak(), 2.5, 0.1);
  EXPECT_EQ(scene.modes(), "dash jump fall");
}

TEST(Ladders, ALadderInTilesIsClimbedToTheTopOfTheLastAndBackDown) {
  std::vector<Shape> shapes{floor_at(0)};
  for (int y = 0; y < 4; ++y) shapes.push_back(block(-0.5, y, 0.5, y + 1, ShapeKind::ladder));
  Scene scene(shapes, {0, 0});
  EXPECT_NEAR(scene.pace(kUp, 30), 4, 0.01);
  EXPECT_EQ(scene.pace(kNothing, 30), 0);
  EXPECT_TRUE(scene.hold(kUp, 60).stands_at(4));
  EXPECT_TRUE(scene.hold(kDown, 90).stands_at(0));
  EXPECT_EQ(scene.modes(), "climb idle climb idle");
}

TEST(Ladders, AJumpLeavesOneUntilTheRiseEnds) {
  Scene scene({block(-0.5, 0, 0.5, 20, ShapeKind::ladder)}, {0, 1});
  EXPECT_EQ(scene.hold(kUp, 5).hold(kUp + kJump, 15).modes(), "climb jump");
  EXPECT_EQ(scene.hold(kUp + kJump, 15).state.mode, Mode::climb);
}

TEST(Ladders, AClimberPassesDownThroughAPlatformThatTheLadderCrosses) {
  Scene scene({floor_at(0), plank({-2, 2}, {2, 2}), block(-0.5, 0, 0.5, 4, ShapeKind::ladder)}, {0, 2});
  EXPECT_TRUE(scene.hold(kDown, 60).stands_at(0));
}

TEST(Ladders, TheEndOfARopeHoldsAClimberWhoCanStillMoveAside) {
  Scene scene({{ShapeKind::ladder, Geometry::line, {{0, 0}, {0, 3}}}}, {0, 1});
  EXPECT_EQ(scene.hold(kUp, 90).modes(), "climb");
  EXPECT_GT(scene.hold(kUp + kRight, 10).x(), 0.3);
}

TEST(Ladders, AClimberDoesNotFlickerOffAndOntoASlantedOne) {
  Scene scene({{ShapeKind::ladder, Geometry::line, {{0, 3}, {3, 0}}}}, {0.5, 2.5});
  EXPECT_EQ(scene.hold({.x = 10, .y = 70}, 90).modes(), "climb");
}

TEST(Ladders, AFastWalkClimbsASlopingTopThatItMeetsFromFarAway) {
  const Shape ramp{ShapeKind::ladder, Geometry::polygon, {{4.5, 0}, {9, 0}, {9, 2}}};
  Scene scene({floor_at(0), ramp}, {0, 0}, {.dash = {.speed = 300}});
  EXPECT_EQ(scene.tap(kDash).report.shape, ShapeId{1});
}

TEST(Hazards, AThinOneIsFeltAtTopSpeedAndTheCharacterIsBackOnTheSameTick) {
  Settings settings;
  settings.dash.speed = 300;
  Scene scene({floor_at(0), {ShapeKind::hazard, Geometry::line, {{7, 0}, {7, 2}}}}, {0, 0}, settings);
  EXPECT_EQ(scene.hold_until(kDash, hazard), 2);
  EXPECT_EQ(scene.count(respawned), 1);
  EXPECT_TRUE(scene.stands_at(0) && scene.x() == 0 && scene.vx() == 0);
}

TEST(Hazards, OneBuriedInAHillIsMissedByAFastWalkOverIt) {
  Settings settings{.tick_rate = 20};
  settings.dash.speed = 300;
  Scene scene({floor_at(0), rock({{1, 0}, {9, 0}, {5, 4}}), block(4, 0, 6, 1, ShapeKind::hazard)}, {0, 0},
              settings);
  EXPECT_GT(scene.tap(kDash).x(), 9);
  EXPECT_EQ(scene.count(hazard), 0);
}

TEST(Hazards, AMovingOneCannotSkipOverAStandingCharacter) {
  Scene scene({floor_at(0), moving(block(-2.1, 0, -2, 1, ShapeKind::hazard), {50, 0}, 300)}, {0, 0});
  EXPECT_EQ(scene.hold_until(kNothing, hazard), 1);
}

TEST(Hazards, TwentyMetresBelowTheLowestShapeIsOne) {
  Scene scene({block(5, 0, 6, 1)}, {0, 0});
  scene.hold_until(kNothing, [&] { return scene.y() < -19.6; });
  EXPECT_EQ(scene.count(hazard), 0);
  EXPECT_LE(scene.hold_until(kNothing, respawned), 2);
  EXPECT_EQ(scene.y(), 0);
}

}  // namespace
}  // namespace foothold::test
