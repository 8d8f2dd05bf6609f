// Jumps, their forgiveness, and one-way platforms.
#include "tests/controller/scene.hpp"

namespace foothold::test {
namespace {

using enum EventType;

TEST(Jump, AHeldJumpPeaksAtItsHeightAtEveryTickRateAndJumpsOnce) {
  for (int rate = 20; rate <= 240; ++rate) {
    Scene scene({floor_at(0)}, {0, 0}, {.tick_rate = rate});
    EXPECT_EQ(scene.hold(kJump, 2 * rate).modes(), "jump fall idle") << rate;
    EXPECT_NEAR(scene.peak(), 2.5, kClose) << rate;
  }
}

TEST(Jump, ALedgeOfExactlyTheJumpsHeightIsReached) {
  EXPECT_TRUE(
      Scene({floor_at(0.1), block(0.25, 0, 30, 2.6)}, {0, 0.1}).hold(kRight + kJump, 60).stands_at(2.6));
}

TEST(Jump, LettingGoCutsTheRiseOnce) {
  Scene scene({floor_at(0)}, {0, 0});
  const double rising = scene.hold(kJump, 2).vy();
  EXPECT_NEAR(scene.wait(1).vy(), rising / 2 - 40.0 / 60, kClose);
  EXPECT_NEAR(scene.tap(kJump).wait(1).vy(), rising / 2 - 3 * 40.0 / 60, kClose);
}

TEST(Jump, ALaunchIsNotCutAndOpensNoCoyoteWindow) {
  Scene scene({floor_at(0)}, {0, 0});
  scene.controller.launch(scene.state, to_velocity({0, 20}, 60));
  EXPECT_FALSE(scene.wait(1).report.can_coyote_jump);
  EXPECT_NEAR(scene.wait(60).peak(), 5, 0.2);
}

int jumps_after_leaving_a_ledge(int ticks_late, const Settings& settings = {}) {
  Scene scene({block(-5, -1, 0, 0)}, {-1, 0}, settings);
  scene.hold_until(kRight, left_ground);
  const bool promised = scene.hold(kRight, ticks_late - 1).report.can_coyote_jump;
  EXPECT_EQ(promised, scene.tap(kJump).count(jumped) == 1);
  return scene.wait(1).tap(kJump).count(jumped);
}

TEST(Coyote, TheWindowIsItsTimeInWholeTicksAndGivesOneJump) {
  EXPECT_EQ(jumps_after_leaving_a_ledge(1), 1);
  EXPECT_EQ(jumps_after_leaving_a_ledge(7), 1);
  EXPECT_EQ(jumps_after_leaving_a_ledge(8), 0);
  EXPECT_EQ(jumps_after_leaving_a_ledge(29, {.tick_rate = 240}), 1);
  EXPECT_EQ(jumps_after_leaving_a_ledge(30, {.tick_rate = 240}), 0);
}

TEST(Coyote, DashingOffALedgeDoesNotOpenIt) {
  Scene scene({block(-5, -1, 0, 0)}, {-1, 0});
  scene.hold_until(kDash, left_ground);
  EXPECT_FALSE(scene.report.can_coyote_jump);
}

TEST(Buffer, AnEarlyPressIsKeptForSixTicks) {
  const int fall = Scene({floor_at(0)}, {0, 4}).hold_until(kNothing, landed);
  EXPECT_EQ(Scene({floor_at(0)}, {0, 4}).wait(fall - 6).tap(kJump).wait(20).count(jumped), 1);
  EXPECT_EQ(Scene({floor_at(0)}, {0, 4}).wait(fall - 7).tap(kJump).wait(20).count(jumped), 0);
}

double peak_under(std::vector<Shape> ceiling) {
  ceiling.push_back(floor_at(0));
  return Scene(std::move(ceiling), {0, 0}).hold(kJump, 40).peak();
}

TEST(Ceilings, ACornerClippedByUpToTheNudgeIsPassedOnEitherSide) {
  EXPECT_NEAR(peak_under({block(0.13, 2, 2, 3)}), 2.5, kClose);
  EXPECT_NEAR(peak_under({block(-2, 2, -0.13, 3)}), 2.5, kClose);
  EXPECT_EQ(peak_under({block(0.12, 2, 2, 3)}), 1);
}

TEST(Ceilings, ANudgeNeedsRoom) { EXPECT_EQ(peak_under({block(0.15, 2, 2, 3), block(-2, 0, -0.3, 9)}), 1); }

TEST(Ceilings, TheSeamOfASlopingCeilingIsNoCorner) {
  const Shape lower = rock({{0.2, 2}, {2.2, 1.5}, {2.2, 4}, {0.2, 4}});
  const Shape upper = rock({{-1.8, 2.5}, {0.2, 2}, {0.2, 4}, {-1.8, 4}});
  EXPECT_NEAR(peak_under({lower}), 2.5, kClose);
  for (int start = 0; start < 20; ++start) {
    EXPECT_EQ(Scene({lower, upper}, {0, start * 0.01}, {}, {0, 10}).wait(20).x(), 0);
  }
}

TEST(Ceilings, AWallThatOverhangsALittleDoesNotEndTheRise) {
  EXPECT_NEAR(peak_under({rock({{0.4, 0}, {3, 0}, {3, 8}, {-0.6, 8}})}), 2.5, kClose);
}

TEST(OneWay, ItIsPassedFromBelowAndTheReportSaysSo) {
  Scene scene({floor_at(0), plank({-1, 2}, {1, 2})}, {0, 0});
  scene.hold_until(kJump, [&] { return scene.report.passing_through; });
  EXPECT_GT(scene.y(), 1);
  EXPECT_TRUE(scene.hold(kJump, 60).stands_at(2));
  EXPECT_FALSE(scene.report.passing_through);
  EXPECT_EQ(scene.modes(), "jump fall idle");
}

TEST(OneWay, FeetThatNeverGotAboveItFallBack) {
  EXPECT_TRUE(Scene({floor_at(0), plank({-1, 2.51}, {1, 2.51})}, {0, 0}).hold(kJump, 90).stands_at(0));
}

TEST(OneWay, ItIsNeitherAStepNorAWall) {
  Scene scene({floor_at(0), block(1, 0, 2, 0.1, ShapeKind::one_way), block(3, 0, 4, 5, ShapeKind::one_way)},
              {0, 0});
  EXPECT_EQ(scene.hold(kRight + kGrab, 60).modes(), "run");
  EXPECT_EQ(scene.peak(), 0);
}

TEST(OneWay, ASolidStillBlocksInsideIt) {
  Scene scene({floor_at(0), plank({-1, 1.5}, {1, 1.5}), block(-1, 2, 1, 3)}, {0, 0});
  EXPECT_EQ(scene.hold(kJump, 60).peak(), 1);
}

TEST(OneWay, ASlopeIsClimbedFromItsFootAndWalkedUnderFromBehind) {
  const std::vector<Shape> shapes{floor_at(0), plank({0, 0}, {10, 5})};
  EXPECT_GT(Scene(shapes, {-1, 0}).hold(kRight, 60).y(), 2);
  EXPECT_EQ(Scene(shapes, {5, 0}).hold(kLeft, 90).peak(), 0);
}

TEST(Drop, ItIgnoresOnlyThePlatformsThatItStoodOn) {
  Scene scene({plank({-1, 0}, {0, 0}), plank({0, 0}, {1, 0}), plank({-1, -0.01}, {1, -0.01})}, {0, 0});
  EXPECT_TRUE(scene.report.can_drop);
  EXPECT_TRUE(scene.hold(kDown + kJump, 30).stands_at(-0.01));
  EXPECT_EQ(scene.count(dropped), 1);
  EXPECT_EQ(scene.count(jumped), 0);
}

TEST(Drop, ARunningDropGoesThroughATiledSlopeInEitherDirection) {
  std::vector<Shape> shapes{floor_at(-20)};
  for (int i = -20; i < 20; ++i) shapes.push_back(plank({i * 0.3, i * 0.1}, {(i + 1) * 0.3, (i + 1) * 0.1}));
  for (const Input way : {kLeft, kRight}) {
    Scene scene(shapes, {0, 0.2});
    EXPECT_TRUE(scene.wait(20).hold(way, 10).tap(way + kDown + kJump).hold(way, 5).wait(120).stands_at(-20));
  }
}

TEST(Drop, ASteepFaceThatTurnsItAsideDoesNotLeaveItOnTheNextTile) {
  Scene scene({floor_at(0), plank({0, 2}, {0.5, 2}), plank({0.5, 2}, {1, 2}), rock({{0, 0}, {2, 0}, {2, 4}})},
              {0.75, 2});
  EXPECT_TRUE(scene.tap(kDown + kJump).wait(60).stands_at(0));
}

TEST(Drop, OneSupportThatCannotBeDroppedThroughMakesItAJump) {
  Shape firm = plank({0.2, 0}, {1, 0});
  firm.droppable = false;
  Scene scene({plank({-1, 0}, {0.2, 0}), firm}, {0, 0});
  EXPECT_FALSE(scene.report.can_drop);
  EXPECT_EQ(scene.tap(kDown + kJump).count(jumped), 1);
}

TEST(Drop, DownIsHalfATiltOrMore) {
  EXPECT_EQ(Scene({plank({-1, 0}, {1, 0})}, {0, 0}).tap({.y = -50, .jump = true}).count(dropped), 1);
  EXPECT_EQ(Scene({plank({-1, 0}, {1, 0})}, {0, 0}).tap({.y = -49, .jump = true}).count(jumped), 1);
}

}  // namespace
}  // namespace foothold::test
