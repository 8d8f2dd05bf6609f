// Surfaces that rebound.
#include <algorithm>

#include "tests/controller/variants.hpp"

namespace foothold::test {
namespace {

using enum EventType;

Settings bouncy(double share) {
  Settings settings;
  settings.surfaces[0].bounce = share;
  return settings;
}

/// The highest that the feet get above the first shape's top, which starts at zero, until they next land.
double next_peak(Scene& scene, Input input = kNothing) {
  const int landings = scene.count(landed);
  double peak = 0;
  scene.hold_until(input, [&] {
    peak = std::max(peak, scene.y() - to_metres(scene.controller.world().offset({}, scene.tick - 1).y));
    return scene.count(landed) > landings;
  });
  return peak;
}

/// Plays until `early` ticks before the tick of the next landing.
void fall_until_before_landing(Scene& scene, int early) {
  const Tick landing = scene.controller.predict_fall(scene.state, {}, scene.tick).value_or(Landing{}).tick;
  scene.wait(static_cast<int>(landing - scene.tick) - early);
}

TEST(Bouncing, AFullBounceKeepsItsHeight) {
  in_every_variant([](const Variant& variant) {
    for (const double height : {0.3, 1.7, 4.9}) {
      Scene scene = variant.scene({floor_at(0)}, {0, height}, bouncy(1));
      for (int bounce = 0; bounce < 100; ++bounce)
        ASSERT_NEAR(next_peak(scene), height, bounce == 0 ? 0.11 : 0.02);
    }
  });
}

TEST(Bouncing, APartOfTheSpeedGivesItsSquareOfTheHeight) {
  in_every_variant([](const Variant& variant) {
    for (const double share : {0.5, 1.5}) {
      Scene scene = variant.scene({floor_at(0)}, {0, 2}, bouncy(share));
      scene.hold_until(kNothing, landed);
      EXPECT_NEAR(next_peak(scene), 2 * share * share, 0.03);
    }
    Scene from_far_up = variant.scene({floor_at(0)}, {0, 30}, bouncy(1));
    from_far_up.hold_until(kNothing, landed);
    EXPECT_NEAR(next_peak(from_far_up), 20.0 * 20 / (2 * 40), 0.02);
  });
}

TEST(Bouncing, ItKeepsItsHeightAboveALift) {
  in_every_variant([](const Variant& variant) {
    for (const double rise : {200.0, -200.0}) {
      Scene scene =
          variant.scene({moving(floor_at(0), {0, rise}, 3)}, {0, 2}, bouncy(1), {0, rise > 0 ? 3.0 : -3.0});
      scene.hold_until(kNothing, landed);
      for (int bounce = 0; bounce < 30; ++bounce) ASSERT_NEAR(next_peak(scene), 2, 0.03) << rise;
    }
  });
}

TEST(Bouncing, AnyLessComesToRest) {
  in_every_variant([](const Variant& variant) {
    EXPECT_TRUE(variant.scene({floor_at(0)}, {0, 3}, bouncy(0.9)).wait(variant.ticks(9)).stands_at(0));
  });
}

TEST(Bouncing, ANewOrKeptPressJumpsOnce) {
  in_every_variant([](const Variant& variant) {
    for (int early = 0; early < variant.ticks(0.1); ++early) {
      Scene scene = variant.scene({floor_at(0)}, {0, 3}, bouncy(0.4));
      fall_until_before_landing(scene, early);
      scene.hold_until(kJump, landed);
      EXPECT_NEAR(next_peak(scene, kJump), 2.5, kClose) << early;
      EXPECT_EQ(scene.count(jumped), 1);
    }
  });
}

TEST(Bouncing, APressCountsWithoutABufferButNotOnceThatHasRunOut) {
  Settings settings = bouncy(0.4);
  settings.jump.buffer_time = 0;
  for (const int early : {0, 1}) {
    Scene scene({floor_at(0)}, {0, 3}, settings);
    fall_until_before_landing(scene, early);
    EXPECT_EQ(scene.hold(kJump, 5).count(jumped), 1 - early);
  }
}

TEST(Bouncing, APressNeverMakesItLower) {
  in_every_variant([](const Variant& variant) {
    for (const auto& [height, input] : {std::pair(4.0, kJump), {4.0, kNothing}, {1.5, kNothing}}) {
      Scene scene = variant.scene({floor_at(0)}, {0, height}, bouncy(1));
      fall_until_before_landing(scene, 1);
      scene.tap(kJump).tap(input);
      EXPECT_EQ(scene.count(jumped), 1);
      EXPECT_NEAR(next_peak(scene), height, 0.02);
    }
  });
}

TEST(Bouncing, APressWithDownDropsThroughABouncyPlatform) {
  Scene scene({plank({-2, 0}, {2, 0}), floor_at(-3, "wood")}, {0, 3}, bouncy(0.8));
  fall_until_before_landing(scene, 2);
  EXPECT_TRUE(scene.hold(kDown + kJump, 60).stands_at(-3));
  EXPECT_EQ(scene.count(dropped), 1);
}

TEST(Bouncing, AClimberStepsOffWithoutOne) {
  in_every_variant([](const Variant& variant) {
    Scene ladder = variant.scene({floor_at(0), block(-0.5, 0, 0.5, 4, ShapeKind::ladder)}, {0, 1}, bouncy(1));
    EXPECT_EQ(ladder.hold(kDown, variant.ticks(1)).modes(), "climb idle");
    Scene wall = variant.scene({floor_at(0), block(0.25, 0, 2, 4)}, {0, 1}, bouncy(1));
    EXPECT_EQ(wall.hold(kDown + kGrab, variant.ticks(1)).modes(), "wall_grab idle");
  });
}

}  // namespace
}  // namespace foothold::test
