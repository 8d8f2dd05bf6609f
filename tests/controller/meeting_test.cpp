// Where shapes meet, or move past each other, nobody hangs and nothing flickers.
#include "tests/controller/variants.hpp"

namespace foothold::test {
namespace {

using enum EventType;

/// Its face is at `x`, and it moves to the right.
Shape receding_wall(double x, double speed) { return moving(block(x, -90, x + 2, 30), {90, 0}, speed); }

/// Holds an input, and expects this mode and a wall on the right, as drawn, after every tick.
void expect_at_wall(const Variant& variant, Scene& scene, Input input, Mode mode) {
  for (int tick = 0; tick < variant.ticks(1); ++tick) {
    scene.tap(input);
    ASSERT_EQ(name_of(scene.state.mode), name_of(mode)) << "tick " << tick;
    ASSERT_EQ(scene.report.wall, static_cast<Side>(variant.side)) << "tick " << tick;
  }
}

TEST(Hanging, TheTipOfASlopeThatARoofShutsOffHoldsNobody) {
  in_every_variant([](const Variant& variant) {
    for (const ShapeKind kind : {ShapeKind::one_way, ShapeKind::solid}) {
      const Shape slope{kind, Geometry::line, {{0.25, 1}, {1.25, 1.5}}};
      Scene scene = variant.scene({floor_at(0), slope, block(-2, 2, 2, 3)}, {0, 1});
      EXPECT_TRUE(scene.hold(variant.right(), variant.ticks(1)).stands_at(0));
      EXPECT_EQ(scene.count(landed), 1);
    }
  });
}

TEST(Hanging, WithoutTheRoofTheTipIsALanding) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({floor_at(0), plank({0.25, 1}, {5.25, 3})}, {0, 1});
    EXPECT_TRUE(scene.hold(variant.right(), variant.ticks(0.3)).report.on_slope);
  });
}

TEST(Hanging, ARunOffTheFrontOfAFastRisingPlatformLeavesItOnce) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({moving(plank({-2, 0}, {1, 0}), {90, 30}, 12)}, {0, 0});
    EXPECT_EQ(scene.hold(variant.right(), variant.ticks(0.8)).modes(), "run fall");
    EXPECT_EQ(scene.count(landed), 0);
  });
}

TEST(MovingWalls, OneThatMovesAwayIsSlidDown) {
  in_every_variant([](const Variant& variant) {
    for (const double speed : {0.3, 2.0, 5.0}) {
      Scene scene = variant.scene({receding_wall(0.5, speed)}, {0, 0});
      scene.hold_until(variant.right(), [&] { return scene.state.mode == Mode::wall_slide; });
      expect_at_wall(variant, scene, variant.right(), Mode::wall_slide);
      EXPECT_NEAR(scene.vy(), -2.5, kClose);
      EXPECT_EQ(scene.modes(), "fall wall_slide");
    }
  });
}

TEST(MovingWalls, ASlideGoesOnThroughTheWallsTurns) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({moving(block(0.25, -90, 2, 30), {-1, 0}, 5)}, {0, 0});
    expect_at_wall(variant, scene, variant.right(), Mode::wall_slide);
  });
}

TEST(MovingWalls, OneThatMovesAwayIsGrabbedAndJumpedFrom) {
  in_every_variant([](const Variant& variant) {
    for (const double speed : {2.0, 6.9}) {
      Scene grab = variant.scene({receding_wall(0.25, speed)}, {0, 0});
      expect_at_wall(variant, grab, kGrab, Mode::wall_grab);
      EXPECT_NEAR(variant.x(grab), speed, 0.02);
      Scene jump = variant.scene({receding_wall(0.25, speed)}, {0, 0});
      EXPECT_EQ(jump.hold(variant.right(), 5).tap(kJump).count(wall_jumped), 1);
    }
  });
}

TEST(MovingWalls, OneThatIsOutOfReachOrFasterThanARunIsNone) {
  in_every_variant([](const Variant& variant) {
    EXPECT_EQ(variant.scene({receding_wall(0.271, 2)}, {0, 0}).hold(kGrab, 5).modes(), "fall");
    EXPECT_EQ(variant.scene({receding_wall(0.25, 7.5)}, {0, 0}).hold(variant.right() + kGrab, 5).modes(),
              "fall");
  });
}

TEST(MovingWalls, ARunBehindOneKeepsItsPaceAndItsSide) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({floor_at(0), receding_wall(0.25, 5)}, {0, 0});
    expect_at_wall(variant, scene.hold(variant.right(), variant.ticks(1)), variant.right(), Mode::run);
    EXPECT_NEAR(scene.vx() * variant.side, 5, 0.01);
  });
}

TEST(MovingWalls, OneThatLeansGivesNoLiftAsItRises) {
  in_every_variant([](const Variant& variant) {
    const Shape wall = moving(rock({{-4.75, -50}, {9, -50}, {9, 10}, {1.25, 10}}), {0, 30}, 4);
    Scene sliding = variant.scene({wall}, {0, 0});
    expect_at_wall(variant, sliding, variant.right(), Mode::wall_slide);
    EXPECT_LT(sliding.y(), -2);
    Scene standing = variant.scene({floor_at(0), wall}, {0, 0});
    expect_at_wall(variant, standing, variant.right(), Mode::run);
    EXPECT_TRUE(standing.stands_at(0));
  });
}

TEST(StillWalls, AnOverhangIsSlidDownAtEveryTickRate) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({rock({{3.65, -20}, {9, -20}, {9, 4}, {-0.43, 4}})}, {-0.18, 0});
    expect_at_wall(variant, scene, variant.right(), Mode::wall_slide);
  });
}

TEST(StillWalls, OneThatTheGroundMovesAwayFromIsRunAgainstSteadily) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({moving(block(-2, -1, 30, 0), {-30, 0}, 3), block(0.25, 0, 2, 9)}, {0, 0});
    expect_at_wall(variant, scene.hold(variant.right(), variant.ticks(0.5)), variant.right(), Mode::run);
    EXPECT_EQ(scene.modes(), "run");
  });
}

TEST(StillWalls, OneIsSlidDownAgainstTheSpeedTakenFromAPlatform) {
  in_every_variant([](const Variant& variant) {
    Scene scene =
        variant.scene({moving(block(-2, -0.1, 0.25, 0), {-30, 0}, 3), block(0.25, -30, 2, 9)}, {0, 0});
    scene.hold_until(variant.right(), [&] { return scene.state.mode == Mode::wall_slide; });
    expect_at_wall(variant, scene, variant.right(), Mode::wall_slide);
  });
}

TEST(Meetings, ARiderStaysOnALiftThatSinksPastASteepFace) {
  in_every_variant([](const Variant& variant) {
    const Shape face = rock({{-1.75, -4}, {9, -4}, {9, 2}, {1.25, 2}});
    Scene scene = variant.scene({moving(block(-5, -1, 3, 0), {0, -4}, 2), face}, {0, 0});
    EXPECT_EQ(scene.wait(variant.ticks(1.5)).modes(), "idle");
    EXPECT_TRUE(scene.stands_at(-3));
  });
}

TEST(Meetings, ASlowWalkAgainstAPlatformStaysWhereItMeetsStillGround) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene({block(-9, -1, 0, 0), moving(block(-1, -1, 60, 0), {-50, 0}, 5)}, {-0.5, 0});
    const Input stroll{.x = static_cast<std::int8_t>(variant.side * kFullAxis / 4)};
    scene.hold(stroll, variant.ticks(1));
    for (int tick = 0; tick < 20; ++tick) ASSERT_LT(scene.pace(stroll, 1), 0.01);
  });
}

TEST(Meetings, AWalkUnderARoofThatMovesAwayUphillIsOneRun) {
  in_every_variant([](const Variant& variant) {
    Scene scene = variant.scene(
        {floor_at(0), incline_from(0, 25), moving(block(-9, 1.3, 20, 2), {0, 9}, 0.8)}, {0, 0.2});
    scene.hold_until(kNothing, landed);
    const std::string modes = scene.hold(variant.right(), variant.ticks(2)).modes();
    EXPECT_EQ(modes.substr(modes.find("idle")), "idle run");
  });
}

}  // namespace
}  // namespace foothold::test
