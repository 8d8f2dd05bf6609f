// Help that the player did not ask for: steps, nudges and the pull over a ledge.
#include "tests/controller/variants.hpp"

namespace foothold::test {
namespace {

using enum EventType;

Shape spikes(double x0, double y0, double x1, double y1) { return block(x0, y0, x1, y1, ShapeKind::hazard); }
Shape ram(double speed) { return moving(block(-2, 0.5, -1, 6), {7, 0}, speed); }
Shape raft(double speed) { return moving(block(-3, -1, 1, 0), {20, 0}, speed); }

TEST(Steps, APushedCharacterGoesOverOne) {
  in_every_variant([](const Variant& variant) {
    for (const double speed : {0.7, 7.0, 70.0}) {
      for (const Shape& step :
           {block(2, 0, 9, 0.01), block(2, 0, 9, 0.15), rock({{2, 0}, {9, 0}, {9, 0.15}, {2.02, 0.15}})}) {
        Scene scene = variant.scene({floor_at(0), step, ram(speed)}, {0, 0});
        EXPECT_TRUE(scene.wait(variant.ticks(7 / speed)).stands_at(step.points.back().y)) << speed;
        EXPECT_NEAR(variant.x(scene), 6.25, 0.2) << speed;
        EXPECT_EQ(scene.count(crushed) + scene.count(left_ground), 0) << speed;
      }
    }
  });
}

TEST(Steps, APushedCharacterGoesUpStairsAndDownASlope) {
  in_every_variant([](const Variant& variant) {
    Scene stairs = variant.scene(
        {floor_at(0), block(2, 0, 9, 0.1), block(2.1, 0, 9, 0.2), block(2.2, 0, 9, 0.3), ram(14)}, {0, 0});
    EXPECT_TRUE(stairs.wait(variant.ticks(0.5)).stands_at(0.3));
    Scene slope = variant.scene(
        {rock({{-3, 0}, {0, 0}, {20, -20}, {-3, -20}}), moving(block(-2, -20, -1, 6), {14, 0}, 14)}, {0, 0});
    EXPECT_EQ(slope.wait(variant.ticks(0.9)).modes(), "idle");
    EXPECT_LT(slope.y(), -10);
  });
}

TEST(Steps, OneThatIsTooHighOrHasNoRoomAboveStillCrushes) {
  in_every_variant([](const Variant& variant) {
    const auto crushes = [&](const Shape& first, const Shape& second) {
      return variant.scene({floor_at(0), first, second, ram(3)}, {0, 0})
          .wait(variant.ticks(1))
          .count(crushed);
    };
    EXPECT_EQ(crushes(block(2, 0, 9, 0.1), block(2, 0.1, 9, 0.151)), 1);
    EXPECT_EQ(crushes(block(2, 0, 9, 0.1), block(2, 1.099, 9, 2)), 1);
    EXPECT_EQ(crushes(block(2, 0, 9, 0.1), block(2, 1.101, 9, 2)), 0);
  });
}

TEST(Steps, ALowSlabThatPushesItAgainstAWallGoesUnderIt) {
  in_every_variant([](const Variant& variant) {
    Scene scene =
        variant.scene({floor_at(0), block(2, 0, 3, 3), moving(block(-5, 0, -1, 0.1), {4, 0}, 2)}, {0, 0});
    EXPECT_TRUE(scene.wait(variant.ticks(2)).stands_at(0.1));
    EXPECT_EQ(scene.count(crushed), 0);
  });
}

TEST(Steps, ARiderIsCarriedOntoAStepABevelOrARamp) {
  in_every_variant([](const Variant& variant) {
    for (const Shape& step : {block(2, 0, 9, 0.01), block(2, 0, 9, 0.15),
                              rock({{2, 0}, {9, 0}, {9, 0.1}, {2.05, 0.1}}), incline_from(2, 30)}) {
      Scene scene = variant.scene({raft(3), step}, {0, 0});
      EXPECT_EQ(scene.wait(variant.ticks(4)).modes(), "idle");
      EXPECT_EQ(scene.report.shape, ShapeId{1});
    }
    Scene too_high = variant.scene({raft(3), block(2, 0, 9, 0.151)}, {0, 0});
    too_high.hold_until(kNothing, left_ground);
    EXPECT_EQ(variant.x(too_high), 1.75);
  });
}

TEST(Steps, ARiderIsNotLiftedIntoAHazard) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({raft(3), block(2, 0, 9, 0.1), spikes(1, 1.05, 9, 2)}, {0, 0});
    EXPECT_TRUE(scene.wait(variant.ticks(1)).stands_at(0));
    EXPECT_EQ(scene.count(hazard), 0);
  });
}

std::vector<Shape> hatch(double half_width) {
  return {floor_at(0), block(-half_width, 0, half_width, 3, ShapeKind::ladder), block(-5, 2, -half_width, 3),
          block(half_width, 2, 5, 3)};
}

TEST(Nudges, AClimbGoesThroughAHatchUpAndDown) {
  in_every_variant([](const Variant& variant) {
    for (const double half_width : {0.25, 0.5}) {
      for (const double clipped : {0.01, 0.12}) {
        const double x = half_width - 0.25 + clipped;
        Scene up = variant.scene(hatch(half_width), {x, 0});
        EXPECT_TRUE(up.hold(kUp, variant.ticks(1)).stands_at(3));
        Scene down = variant.scene(hatch(half_width), {x, 3});
        EXPECT_TRUE(down.hold(kDown, variant.ticks(1)).stands_at(0));
        for (const Scene* scene : {&up, &down}) {
          EXPECT_EQ(scene->modes(), "climb idle");
          EXPECT_EQ(variant.x(*scene), half_width - 0.25);
        }
      }
    }
    EXPECT_EQ(variant.scene(hatch(0.5), {0.38, 0}).hold(kUp, variant.ticks(1)).y(), 1);
    EXPECT_EQ(variant.scene(hatch(0.5), {0.38, 3}).hold(kDown, variant.ticks(1)).modes(), "idle");
  });
}

TEST(Nudges, AClimbDownPassesACornerOnlyWhereTheLadderGoesOn) {
  in_every_variant([](const Variant& variant) {
    const auto climb_down = [&](double foot) {
      Scene scene = variant.scene(
          {floor_at(0), block(0.2, 1, 3, 2), block(-0.5, foot, 0.5, 9, ShapeKind::ladder)}, {0, 4});
      return scene.hold(kDown, variant.ticks(1.5)).y();
    };
    EXPECT_EQ(climb_down(0), 0);
    EXPECT_EQ(climb_down(2), 2);
  });
}

TEST(Nudges, AClimbIsNotMovedOffItsLadderOrIntoAHazard) {
  in_every_variant([](const Variant& variant) {
    Scene off =
        variant.scene({floor_at(0), block(0.2, 0, 1, 5, ShapeKind::ladder), block(0.15, 2, 3, 3)}, {0, 0});
    EXPECT_EQ(off.hold(kUp, variant.ticks(1)).modes(), "climb");
    EXPECT_EQ(off.x(), 0);
    std::vector<Shape> shapes = hatch(0.5);
    shapes.push_back(spikes(-0.5, 2.4, 0.05, 2.6));
    EXPECT_EQ(variant.scene(shapes, {0.35, 0}).hold(kUp, variant.ticks(1)).count(hazard), 0);
    EXPECT_EQ(variant.scene(shapes, {0.35, 3}).hold(kDown, variant.ticks(1)).count(hazard), 0);
  });
}

TEST(Nudges, AJumpBumpsItsHeadRatherThanGoOnIntoAHazard) {
  in_every_variant([](const Variant& variant) {
    const auto jump_past = [&](const Shape& danger) {
      Scene scene = variant.scene({floor_at(0), block(0.15, 2, 3, 3), danger}, {0, 0});
      EXPECT_EQ(scene.hold(kJump, variant.ticks(0.4)).count(hazard), 0);
      return scene.peak();
    };
    EXPECT_EQ(jump_past(spikes(-1, 1.5, -0.3, 4)), 1);
    EXPECT_EQ(jump_past(spikes(-1, 3.2, 0, 4)), 1);
    EXPECT_EQ(jump_past(moving(spikes(-1, 1.5, -0.3, 4), {0, 1}, 1)), 1);
    EXPECT_NEAR(jump_past(spikes(-1, 1.5, -0.36, 4)), 2.5, kClose);
    EXPECT_NEAR(jump_past(spikes(-1, 3.6, 0, 4)), 2.5, kClose);
  });
}

TEST(Nudges, TheLongerWayRoundIsTakenWhenOnlyThatIsSafe) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({floor_at(0), block(0.01, 2, 0.03, 3), spikes(-1, 1.5, -0.07, 4)}, {0, 0},
                                {.body = {.width = 0.1}});
    EXPECT_NEAR(scene.hold(kJump, variant.ticks(0.4)).peak(), 2.5, kClose);
    EXPECT_NEAR(variant.x(scene), 0.08, kClose);
  });
}

TEST(Pulling, ThePullOverALedgeStopsShortOfAHazard) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({block(0.25, -5, 3, 2), spikes(0.35, 2, 3, 2.3)}, {0, 0});
    EXPECT_TRUE(scene.hold(kGrab + kUp, variant.ticks(1)).stands_at(2));
    EXPECT_EQ(scene.count(hazard), 0);
  });
}

TEST(Pulling, WithNoSafePlaceTheCharacterHangsOnBelow) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({block(0.25, -5, 3, 2), spikes(0.26, 2, 3, 2.3)}, {-0.019, 0},
                                {.wall = {.stamina = 5}});
    scene.hold(kGrab + kUp, variant.ticks(1));
    EXPECT_EQ(scene.count(hazard), 0);
    EXPECT_GT(scene.y(), 1.8);
  });
}

}  // namespace
}  // namespace foothold::test
