// Standing, running, slopes, edges, surfaces, and putting a character somewhere.
#include <cmath>

#include "tests/controller/scene.hpp"

namespace foothold::test {
namespace {

using enum EventType;

Settings running_at(double speed, int tick_rate = 60) {
  Settings settings{.tick_rate = tick_rate};
  settings.run.speed = speed;
  settings.run.acceleration = 10'000;
  return settings;
}

Settings careful(double speed = 7) {
  Settings settings = running_at(speed);
  settings.ground.stop_at_ledge = true;
  return settings;
}

TEST(Ground, AStartOnTheFloorIsGroundedWithoutAnEvent) {
  Scene scene({floor_at(2, "metal")}, {0, 2});
  EXPECT_TRUE(scene.stands_at(2));
  EXPECT_EQ(scene.controller.world().surface(scene.report.surface).footstep, "Footstep_Metal");
  EXPECT_EQ(scene.wait(10).modes(), "idle");
  EXPECT_EQ(scene.count(landed), 0);
}

TEST(Ground, ASliverOfTheSoleIsEnoughButTouchingTheSideIsNot) {
  EXPECT_TRUE(Scene({block(0, 0, 1, 1)}, {1.2499, 1}).wait(5).stands_at(1));
  EXPECT_LT(Scene({block(0, 0, 1, 1)}, {1.25, 1}).wait(5).y(), 1);
}

TEST(Ground, OfSeveralSupportsTheOneUnderMostOfTheProbeThenASolidThenTheFirstIsReported) {
  const auto ground_of = [](std::vector<Shape> shapes) {
    return Scene(std::move(shapes), {0, 0}).report.shape;
  };
  EXPECT_EQ(ground_of({block(-1, -1, -0.1, 0), plank({-0.1, 0}, {1, 0})}), ShapeId{1});
  EXPECT_EQ(ground_of({plank({-1, 0}, {1, 0}), floor_at(0)}), ShapeId{1});
  EXPECT_EQ(ground_of({block(0, -1, 1, 0), block(-1, -1, 0, 0)}), ShapeId{0});
}

TEST(Ground, TheAirHasAnUprightNormalAndNothingElse) {
  EXPECT_TRUE(Scene({floor_at(0)}, {0, 0.05}).report == GroundReport{});
}

TEST(Ground, ALandingTellsItsSpeedAndSurfaceOnce) {
  Scene scene({floor_at(0, "ice")}, {0, 30});
  ASSERT_EQ(scene.wait(200).count(landed), 1);
  EXPECT_NEAR(scene.per_second(scene.all(landed)[0].speed), 20, kClose);
  EXPECT_EQ(scene.controller.world().surface(scene.all(landed)[0].surface).name, "ice");
}

TEST(Ground, ShapesOnOtherLayersAreNotThere) {
  Shape upper = floor_at(0);
  upper.layer = 3;
  Settings settings;
  EXPECT_TRUE(Scene({upper, floor_at(-3)}, {0, 1}, settings).wait(60).stands_at(-3));
  settings.body.layers = 0b1001;
  EXPECT_TRUE(Scene({upper, floor_at(-3)}, {0, 1}, settings).wait(60).stands_at(0));
}

TEST(Running, SpeedFollowsTheTiltOfTheStickAtEveryTickRate) {
  for (const int rate : {20, 60, 144, 240}) {
    EXPECT_NEAR(
        Scene({floor_at(0)}, {0, 0}, {.tick_rate = rate}).hold({.x = -40}, rate).pace({.x = -40}, rate), 2.8,
        0.005);
  }
}

TEST(Running, GapsOfExactlyTheBodysSizeLetItThrough) {
  Settings settings;
  settings.body = {0.6, 1.7};
  EXPECT_GT(Scene({floor_at(0.3), block(1, 2, 2, 3)}, {0, 0.3}, settings).hold(kRight, 40).x(), 3);
  const std::vector<Shape> shaft{block(-1, 0, 0.1, 4), block(0.7, 0, 2, 4), floor_at(0)};
  EXPECT_TRUE(Scene(shaft, {0.4, 2}, settings).wait(60).stands_at(0));
}

TEST(Running, PushingIntoAWallIsIdle) {
  Scene scene({floor_at(0), block(2, 0, 3, 3)}, {0, 0});
  EXPECT_EQ(scene.hold(kRight, 90).modes(), "run idle");
  EXPECT_EQ(scene.x(), 1.75);
  EXPECT_EQ(scene.report.wall, Side::right);
}

TEST(Slopes, UphillIsSlowerThanDownhill) {
  Scene scene({floor_at(0), incline_from(1, 40)}, {0, 0});
  EXPECT_NEAR(scene.hold(kRight, 60).pace(kRight, 60), 5.95, 0.01);
  EXPECT_NEAR(to_degrees(scene.report.slope_angle), 40, 0.01);
  EXPECT_NEAR(to_number(scene.report.normal.x), -0.6428, kClose);
  EXPECT_NEAR(scene.hold(kLeft, 30).pace(kLeft, 30), 7, 0.01);
  EXPECT_EQ(scene.count(left_ground), 0);
}

TEST(Slopes, TheLimitIsInclusiveToAHundredthOfADegree) {
  EXPECT_GT(Scene({floor_at(0), incline_from(1, 50)}, {0, 0}).hold(kRight, 60).y(), 3);
  EXPECT_TRUE(Scene({floor_at(0), incline_from(1, 50.02)}, {0, 0}).hold(kRight, 60).stands_at(0));
}

TEST(Slopes, ASawOfCrestsAndValleysIsNeverLeftAtAnySpeedOrTickRate) {
  std::vector<Point> saw{{400, -1}, {-2, -1}, {-2, 0}};
  for (int x = 1; x < 400; x += 3) saw.push_back({x * 1.0, x % 2 == 0 ? 3.5 : 0});
  for (const int rate : {20, 60, 240}) {
    for (const double speed : {1.0, 40.0, 300.0}) {
      Scene scene({rock(saw)}, {0, 0}, running_at(speed, rate));
      EXPECT_EQ(scene.hold(kRight, rate).modes(), "run") << speed << " m/s at " << rate;
      EXPECT_GT(scene.x(), speed / 2);
    }
  }
}

TEST(Slopes, AWalkStopsAtTheFootOfASteepFaceWhetherItComesUphillOrDown) {
  const Shape cliff = rock({{3, -2}, {9, -2}, {9, 10}});
  for (const double far_end : {-2.0, 3.0}) {
    for (const double speed : {3.0, 7.0, 60.0}) {
      Scene scene({rock({{-1, -3}, {6, -3}, {6, far_end}, {0, 0}, {-1, 0}}), cliff}, {-0.5, 0},
                  running_at(speed));
      EXPECT_EQ(scene.hold(kRight, 200).modes(), "run idle") << far_end << " at " << speed;
      EXPECT_EQ(scene.report.shape, ShapeId{0});
    }
  }
}

TEST(Slopes, AClimbEndsUnderACeilingAndCanTurnBack) {
  Scene scene({floor_at(0), incline_from(1, 30), block(0, 3, 30, 4)}, {0, 0});
  EXPECT_TRUE(scene.hold(kRight, 120).stands_at(2));
  EXPECT_TRUE(scene.hold(kLeft, 120).stands_at(0));
  EXPECT_EQ(scene.modes(), "run idle run");
}

TEST(Slopes, AFastClimbGoesAllTheWayIntoTheAngleUnderASlopingCeiling) {
  Scene scene({incline_from(0, 45), rock({{0, 9}, {9, 0}, {9, 9}})}, {1, 1.25}, running_at(30));
  scene.hold_until(kRight, [&] { return scene.state.mode == Mode::idle; });
  EXPECT_TRUE(scene.stands_at(4));
}

TEST(Slopes, AClimbGoesOnWhereASteeperSlopeCrossesIt) {
  for (int start = 0; start < 50; ++start) {
    Scene scene({incline_from(0, 20), plank({2, 0}, {12, 10})}, {start * 0.003, 0.2});
    EXPECT_EQ(scene.wait(10).hold(kRight, 90).modes(), "fall idle run");
    EXPECT_EQ(scene.report.shape, ShapeId{1});
  }
}

TEST(Slopes, ASteepFaceGivesNoJumpAndShedsTheCharacter) {
  Scene scene({floor_at(0), incline_from(0, 70)}, {2, 6.2});
  EXPECT_TRUE(scene.wait(5).tap(kJump).wait(120).stands_at(0));
  EXPECT_EQ(scene.modes(), "fall idle");
}

TEST(Slopes, TheBottomOfASteepPitIsGround) {
  Scene scene({rock({{-2, 9}, {0, 0}, {3, 9}, {3, -1}, {-2, -1}})}, {1, 6});
  EXPECT_EQ(scene.wait(90).hold(kLeft, 20).hold(kRight, 20).modes(), "fall idle");
  EXPECT_EQ(scene.tap(kJump).count(jumped), 1);
}

TEST(Steps, StairsAreWalkedUpAndDownWithoutLeavingThem) {
  std::vector<Shape> stairs{floor_at(0)};
  for (int i = 1; i <= 8; ++i) stairs.push_back(block(i * 0.3, 0, 6 - i * 0.3, i * 0.15));
  Scene scene(stairs, {-1, 0});
  EXPECT_EQ(scene.hold(kRight, 90).modes(), "run");
  EXPECT_NEAR(scene.peak(), 1.2, kClose);
}

TEST(Steps, AStepNeedsHeadroomAndMayBeNoHigherThanTheSetting) {
  EXPECT_EQ(Scene({floor_at(0), block(1, 0, 2, 0.16)}, {0, 0}).hold(kRight, 40).x(), 0.75);
  EXPECT_EQ(Scene({floor_at(0), block(1, 0, 2, 0.1), block(1, 1.05, 2, 2)}, {0, 0}).hold(kRight, 40).x(),
            0.75);
}

TEST(Edges, TheReportSaysWhichRayFindsNothing) {
  const std::vector<Shape> island{block(0, -1, 2, 0)};
  EXPECT_EQ(Scene(island, {0.1, 0}).report.edge, Side::left);
  EXPECT_EQ(Scene(island, {1.9, 0}).report.edge, Side::right);
  EXPECT_FALSE(Scene(island, {1, 0}).report.near_edge);
  const GroundReport on_a_post = Scene({block(0, -1, 0.2, 0)}, {0.1, 0}).report;
  EXPECT_TRUE(on_a_post.over_void && !on_a_post.near_edge);
}

TEST(Edges, ACarefulWalkerStopsWithItsLeadingRayOnTheLedgeAtAnySpeed) {
  for (const double speed : {1.0, 7.0, 300.0}) {
    Scene scene({block(-9, -1, 0, 0), block(0.4, -1, 9, 0)}, {-1, 0}, careful(speed));
    EXPECT_TRUE(scene.hold(kRight, 90).stands_at(0));
    EXPECT_NEAR(scene.x(), -0.22, kClose);
    EXPECT_FALSE(scene.report.near_edge);
    EXPECT_GT(scene.hold(kRight + kJump, 20).x(), 0);
  }
}

TEST(Edges, ACarefulWalkerOnTheVeryBrinkCanWalkBack) {
  Settings settings = careful();
  settings.run.acceleration = 20;
  EXPECT_TRUE(Scene({block(-9, -1, 0, 0)}, {0.24, 0}, settings).hold(kRight, 30).stands_at(0));
  EXPECT_LT(Scene({block(-9, -1, 0, 0)}, {0.24, 0}, settings).hold(kLeft, 30).x(), -1);
}

TEST(Edges, ACarefulWalkerDoesNotSkidOffTheLedgeThatItLandsOn) {
  EXPECT_TRUE(Scene({rock({{-1, -1}, {0, -1}, {0, 0}})}, {-1, -0.5}, careful(100), {100, 0})
                  .hold(kRight, 9)
                  .report.grounded);
}

TEST(Probes, AnyPositionCanBeAskedAbout) {
  Controller controller(World({.shapes = {block(0, -1, 2, 0)}}));
  EXPECT_EQ(controller.probe(to_position({1.9, 0.09})).edge, Side::right);
  EXPECT_FALSE(controller.probe(to_position({1, 0.11})).grounded);
  EXPECT_FALSE(controller.probe(to_position({1, -1})).grounded);
}

TEST(Probes, FallPredictionAgreesWithWhatThenHappens) {
  Scene scene({floor_at(0), moving(plank({2, 1}, {6, 1}), {0, 3}, 2)}, {0, 7});
  const Landing landing = scene.controller.predict_fall(scene.state, kRight, scene.tick).value_or(Landing{});
  scene.hold_until(kRight, landed);
  EXPECT_EQ(scene.report.shape, ShapeId{1});
  EXPECT_TRUE(landing.position == scene.state.position && landing.tick == scene.tick - 1);
}

TEST(Probes, FallPredictionIsEmptyOverAHazardAPitOrTooLongAFall) {
  Scene scene({block(-1, -1, 1, 0), block(2, -1, 30, 0.1, ShapeKind::hazard), block(2, -1, 30, 0)}, {0, 5});
  EXPECT_FALSE(scene.controller.predict_fall(scene.state, kRight, {}));
  EXPECT_FALSE(scene.controller.predict_fall(scene.state, kLeft, {}));
  EXPECT_FALSE(scene.controller.predict_fall(scene.state, kNothing, {}, 10));
  EXPECT_TRUE(scene.controller.predict_fall(scene.state, kNothing, {}));
}

TEST(Surfaces, IceIsSlowToStartAndStopButJustAsFast) {
  Scene scene({floor_at(0, "ice")}, {0, 0});
  EXPECT_NEAR(scene.hold(kRight, 30).vx(), 4, 0.01);
  EXPECT_NEAR(scene.hold(kRight, 30).vx(), 7, 0.01);
  EXPECT_NEAR(scene.wait(30).vx(), 2, 0.01);
}

TEST(Surfaces, FeetTakeTurnsEveryStride) {
  Scene scene({floor_at(0)}, {0, 0});
  scene.hold_until(kLeft, [&] { return scene.x() < -3.7; });
  const std::vector<Event> steps = scene.all(footstep);
  ASSERT_EQ(steps.size(), 3U);
  EXPECT_TRUE(steps[0].foot == Foot::left && steps[1].foot == Foot::right && steps[2].foot == Foot::left);
}

TEST(Surfaces, ABounceReturnsItsShareAndOpensNoCoyoteWindow) {
  Settings settings;
  settings.surfaces[0].bounce = 0.6;
  Scene scene({floor_at(0)}, {0, 20}, settings);
  scene.hold_until(kNothing, landed);
  EXPECT_FALSE(scene.report.grounded || scene.report.can_coyote_jump);
  // From 12 m/s, a tick's mean speed is less by half a tick of gravity.
  EXPECT_NEAR(scene.pace(kNothing, 1), 12 - 40.0 / 60 / 2, kClose);
}

TEST(Surfaces, BouncingEndsEvenWhenOneTickOfGravityOutweighsTheRebound) {
  Settings settings{.tick_rate = 20};
  settings.jump.gravity = 400;
  settings.surfaces[0].bounce = 0.5;
  EXPECT_TRUE(Scene({floor_at(0)}, {0, 5}, settings).wait(40).stands_at(0));
}

TEST(Placing, AStartInASolidMovesToTheNearestFreePlace) {
  const std::vector<Shape> corner{floor_at(0), block(1, 0, 3, 3)};
  const Scene scene(corner, {0.85, -0.1});
  EXPECT_TRUE(scene.stands_at(0));
  EXPECT_EQ(scene.x(), 0.75);
  const Scene on_a_slope({incline_from(0, 45)}, {5, 5.05});
  EXPECT_NEAR(std::hypot(on_a_slope.x() - 5, on_a_slope.y() - 5.05), 0.2 / std::sqrt(2), kClose);
}

TEST(Placing, ATeleportDeepIntoASolidIsRefusedAndChangesNothing) {
  Scene scene({floor_at(0), rock({{5, 0}, {25, 0}, {15, 20}})}, {0, 0});
  const CharacterState before = scene.hold(kRight, 5).state;
  EXPECT_FALSE(scene.controller.teleport(scene.state, to_position({15, 5}), scene.tick));
  EXPECT_FALSE(scene.controller.teleport(scene.state, to_position({0, -0.26}), scene.tick));
  EXPECT_TRUE(scene.state == before);
}

TEST(Placing, ATeleportArrivesAtRestAndKeepsTheSpawnPoint) {
  Scene scene({floor_at(0)}, {0, 0});
  ASSERT_TRUE(
      scene.controller.teleport(scene.hold(kRight + kJump, 5).state, to_position({40, -0.2}), scene.tick));
  EXPECT_TRUE(scene.hold(kJump, 3).stands_at(0));
  EXPECT_EQ(scene.x(), 40);
  EXPECT_TRUE(scene.state.spawn == Position{});
}

}  // namespace
}  // namespace foothold::test
