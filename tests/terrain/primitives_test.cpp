#include <functional>
#include <limits>
#include "tests/terrain/shapes.hpp"

namespace foothold::test {
namespace {

/// A scene whose ability can be told what to do in the next tick.
class AbilityScene : public Scene {
 public:
  AbilityScene(const std::vector<Shape>& shapes, Point feet) : Scene(shapes, feet) {}

  StepResult run(Input input, const std::function<void(AbilityTick&)>& before_move) {
    const StepResult result =
        Controller(controller.world(), {.before_move = before_move}).step(state, game, input, tick);
    ++tick;
    return result;
  }

  GameState game;
};

Position by(double x, double y) { return to_position({x, y}); }

TEST(MoveBy, IsSweptFollowsTheGroundAndMakesNoFootstep) {
  AbilityScene scene({floor_at(0), rock({{1, 0}, {9, 0}, {9, 1}, {3, 1}}), block(6, 0, 6.01, 9)}, {0, 0});
  const StepResult result =
      scene.run({}, [](AbilityTick& tick) { EXPECT_EQ(tick.move_by(by(12, 0)), by(5.75, 1)); });
  EXPECT_TRUE(result.events.empty());
  EXPECT_TRUE(scene.state.grounded);
  EXPECT_EQ(scene.state.walked, Length{});
}

TEST(MoveBy, LeavesAJumpAndASpentDashAsTheyAre) {
  AbilityScene scene({floor_at(0)}, {0, 0});
  scene.tap(kDash + kUp).wait(12);
  scene.run({}, [](AbilityTick& tick) {
    CharacterState expected = tick.state();
    expected.position = by(2, 0);
    tick.move_by(by(2, -9));
    EXPECT_EQ(tick.state(), expected);
  });
}

TEST(MoveBy, MeetsAHazardOnItsWay) {
  AbilityScene scene({floor_at(0), block(2, 0, 2.1, 9, ShapeKind::hazard)}, {0, 0});
  EXPECT_TRUE(
      scene.run({}, [](AbilityTick& tick) { tick.move_by(by(5, 1)); }).events.contains(EventType::hazard));
  EXPECT_EQ(scene.x(), 0);
}

TEST(WarpBy, LeavesAHopItsHeightAndARunItsGround) {
  AbilityScene plain({floor_at(0), block(4, 0, 5, 9)}, {0, 0});
  AbilityScene wrapped({floor_at(0), block(4, 0, 5, 9)}, {0, 0});
  const auto wrap = [](AbilityTick& tick) { EXPECT_TRUE(tick.warp_by(by(10, 0))); };
  plain.hold(kJump, 6).wait(60);
  wrapped.hold(kJump, 3);
  wrapped.run(kJump, wrap);
  EXPECT_EQ(wrapped.hold(kJump, 2).wait(60).peak(), plain.peak());

  const StepResult result = wrapped.run({}, wrap);
  ASSERT_EQ(result.events.size(), 1U);
  EXPECT_EQ(result.events.begin()->type, EventType::warped);
  EXPECT_EQ(result.events.begin()->position, by(10, 0));
  EXPECT_EQ(wrapped.x(), 20);
}

TEST(WarpBy, IsRefusedIntoASolidOrOutOfRange) {
  AbilityScene scene({floor_at(0), block(4, 0, 9, 9)}, {1, 0});
  scene.run({}, [](AbilityTick& tick) {
    constexpr Length kMost{std::numeric_limits<std::int32_t>::max()};
    EXPECT_FALSE(tick.warp_by(by(5, 2)));
    EXPECT_FALSE(tick.warp_by({kMost, kMost}));
  });
  EXPECT_EQ(scene.x(), 1);
}

TEST(AddWind, LastsForOneTickAndNotWhileFrozen) {
  AbilityScene scene({floor_at(0)}, {0, 0});
  const auto blow = [](AbilityTick& tick) { tick.add_wind({tick.per_second(kMetre * 15), {}}); };
  scene.run({}, blow);
  EXPECT_EQ(scene.wait(10).x(), 0.25);
  scene.game.frozen_until = scene.tick + 1;
  scene.run({}, [&](AbilityTick& tick) {
    EXPECT_TRUE(tick.is_frozen());
    blow(tick);
  });
  scene.run({}, [](AbilityTick& tick) { EXPECT_FALSE(tick.is_frozen()); });
  EXPECT_EQ(scene.x(), 0.25);
}

TEST(GravityScale, IsKeptMultipliesAZonesAndTurnsTheCharacterOver) {
  AbilityScene scene({floor_at(0), block(-90, 6, 90, 7), weighted(block(5, 0, 60, 6), -1)}, {0, 0});
  scene.run({}, [](AbilityTick& tick) { tick.set_gravity_scale(-kOne * 2); });
  EXPECT_NEAR(scene.vy(), 80.0 / 60, kClose);
  EXPECT_EQ(scene.wait(60).y(), 5);
  scene.run({}, [](AbilityTick& tick) { tick.launch({{}, tick.per_second(kMetre * -9)}); });
  EXPECT_LT(scene.y(), 4.9);
  EXPECT_TRUE(scene.hold(kRight, 120).stands_at(0)) << "twice reversed";

  scene.controller.respawn(scene.state, scene.tick);
  EXPECT_EQ(scene.state.upside_down, 1);
  scene.run({}, [](AbilityTick& tick) {
    tick.set_gravity_scale(kOne * 99);
    EXPECT_EQ(tick.gravity_scale(), kOne * kMaxGravityScale);
  });
}

}  // namespace
}  // namespace foothold::test
