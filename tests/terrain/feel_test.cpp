#include "tests/terrain/shapes.hpp"

namespace foothold::test {
namespace {

TEST(AirJumps, AreOrdinaryComeAfterAWallJumpAndAreRefilledOnTheGround) {
  Settings settings;
  settings.jump.air_jumps = 2;
  Scene scene({floor_at(0)}, {0, 0}, settings);
  for (int round = 1; round <= 2; ++round) {
    for (int press = 0; press < 4; ++press) scene.hold(kJump, 21).wait(1);
    EXPECT_EQ(scene.count(EventType::jumped), 3 * round);
    scene.wait(60);
  }
  EXPECT_NEAR(scene.peak(), 7.5, 0.05);

  Scene beside({floor_at(-9), block(0.25, -9, 1, 9)}, {0, 0}, settings);
  EXPECT_EQ(beside.tap(kJump).count(EventType::wall_jumped), 1);
  EXPECT_EQ(beside.state.air_jumps_used, 0);
}

TEST(JumpArc, FallGravityShortensOnlyTheWayDownAndApexGravityNeedsTheButton) {
  const auto flight = [](double fall, double apex, int held) {
    Settings settings;
    settings.jump.fall_gravity = fall;
    settings.jump.apex_gravity = apex;
    Scene scene({floor_at(0)}, {0, 0}, settings);
    const int ticks = held + scene.hold(kJump, held).hold_until(kNothing, EventType::landed);
    return std::pair(ticks, scene.peak());
  };
  const auto [plain_ticks, plain_peak] = flight(1, 1, 30);
  EXPECT_NEAR(flight(2, 1, 30).second, plain_peak, kClose);
  EXPECT_NEAR(flight(2, 1, 30).first, plain_ticks - 6, 1);
  EXPECT_NEAR(flight(1, 0.5, 30).first, plain_ticks + 6, 1);
  EXPECT_EQ(flight(1, 0.5, 10), flight(1, 1, 10));
}

TEST(WallCoyoteTime, AllowsOneWallJumpForExactlyThatLong) {
  Settings settings;
  settings.wall.coyote_time = 0.1;
  for (const int late : {6, 7}) {
    Scene scene({floor_at(-30), block(0.25, -15, 2, 15)}, {0, 0}, settings);
    scene.hold(kRight, 10).hold_until(kLeft, [&] { return scene.report.wall == Side::none; });
    scene.hold(kLeft, late - 1).tap(kJump).wait(1).tap(kJump);
    EXPECT_EQ(scene.count(EventType::wall_jumped), late == 6 ? 1 : 0);
    EXPECT_LT(scene.vx(), 0);
  }
}

TEST(LadderRegrabTime, KeepsAShortHopFromCatchingItAgain) {
  const auto caught_after = [](double seconds) {
    Settings settings;
    settings.ladder.regrab_time = seconds;
    Scene scene({block(-1, -30, 1, 30, ShapeKind::ladder)}, {0, 0}, settings);
    return scene.tap(kUp).tap(kJump).hold_until(kUp, [&] { return scene.state.mode == Mode::climb; });
  };
  EXPECT_LT(caught_after(0), 15);
  EXPECT_EQ(caught_after(0.5), 30);
}

TEST(HazardInset, SparesAGrazeOnEverySide) {
  Settings settings;
  settings.hazard.inset = 0.1;
  for (const double depth : {0.09, 0.11}) {
    for (const Shape& spikes :
         {block(0.25 - depth, 0, 1, 1, ShapeKind::hazard), block(-1, 0, depth - 0.25, 1, ShapeKind::hazard),
          block(-1, 1 - depth, 1, 2, ShapeKind::hazard), block(-1, -1, 1, depth, ShapeKind::hazard)})
      EXPECT_EQ(Scene({floor_at(0), spikes}, {0, 0}, settings).wait(1).count(EventType::hazard),
                depth > 0.1 ? 1 : 0);
  }
  settings.hazard.inset = 0.25;
  EXPECT_EQ(refusal_of({}, settings), "hazard.inset");
}

}  // namespace
}  // namespace foothold::test
