#include "foothold/gizmos.hpp"

#include <gtest/gtest.h>

namespace foothold {
namespace {

/// A floor that ends at x = 5, with a 45 degree ramp on its left and a second floor 3 m below.
/// Its one profile is 2 m wide.
World ledge() {
  return World({.shapes = {{.points = {{-10, -1}, {5, 0}}},
                           {.geometry = Geometry::polygon, .points = {{-8, 0}, {-4, 0}, {-4, 4}}},
                           {.points = {{5, -4}, {30, -3}}}}},
               {}, {Settings{.body = {.width = 2}}});
}

class GizmosTest : public testing::Test {
 protected:
  void start(Point feet) { subject.state = controller.start(to_position(feet)).value_or(CharacterState{}); }

  void run(int ticks, Input input = {}) {
    for (int i = 0; i < ticks; ++i) {
      subject.ground = controller.step(subject.state, input, ++subject.tick).ground;
      subject.position = to_metres(subject.state.position);
      subject.input = input;
      shown = gizmos.update(controller, subject);
    }
  }

  [[nodiscard]] std::vector<Gizmo> all(GizmoKind kind) const {
    std::vector<Gizmo> found;
    for (const Gizmo& gizmo : shown) {
      if (gizmo.kind == kind) found.push_back(gizmo);
    }
    return found;
  }

  Controller controller{ledge()};
  GizmoSubject subject;
  Gizmos gizmos;
  std::span<const Gizmo> shown;
};

void expect_near(Point actual, Point expected) {
  EXPECT_NEAR(actual.x, expected.x, 1e-3);
  EXPECT_NEAR(actual.y, expected.y, 1e-3);
}

TEST_F(GizmosTest, TheFootProbeIsGreenOnTheGroundAndRedInTheAir) {
  start({0, 0});
  run(1);
  const Gizmo probe = all(GizmoKind::foot_probe).at(0);
  expect_near(probe.from, {-0.225, -0.1});
  expect_near(probe.to, {0.225, -0.02});
  EXPECT_GT(probe.colour.green, 2 * probe.colour.red);
  EXPECT_TRUE(all(GizmoKind::fall).empty());

  run(1, {.jump = true});
  const GizmoColour colour = all(GizmoKind::foot_probe).at(0).colour;
  EXPECT_GT(colour.red, 2 * colour.green);
  EXPECT_TRUE(all(GizmoKind::normal).empty());
}

TEST_F(GizmosTest, TheRayOverAnEdgeIsFaint) {
  start({4.9, 0});
  run(1);
  const std::vector<Gizmo> rays = all(GizmoKind::edge_ray);
  ASSERT_EQ(rays.size(), 2U);
  expect_near(rays[0].from, {4.68, 0});
  expect_near(rays[1].to, {5.12, -0.6});
  EXPECT_EQ(rays[0].colour.alpha, 255);
  EXPECT_LT(rays[1].colour.alpha, 128);
}

TEST_F(GizmosTest, TheyFollowTheCharactersProfile) {
  start({0, 0});
  ASSERT_TRUE(controller.set_profile(subject.state, ProfileId{1}, {}));
  run(1);
  expect_near(all(GizmoKind::foot_probe).at(0).to, {0.9, -0.02});
}

TEST_F(GizmosTest, TheNormalStandsOnTheSlope) {
  start({-6, 3});
  run(60);
  const Gizmo normal = all(GizmoKind::normal).at(0);
  expect_near(normal.to - normal.from, {-0.7071, 0.7071});
}

TEST_F(GizmosTest, TheFallEndsWhereTheCharacterThenLands) {
  const Input leap{.x = kFullAxis, .jump = true};
  start({4, 0});
  run(15, leap);
  const Gizmo foreseen = all(GizmoKind::fall).back();
  subject.input.reset();
  shown = gizmos.update(controller, subject);
  expect_near(all(GizmoKind::fall).back().from, foreseen.from);

  while (!subject.state.grounded) run(1, leap);
  EXPECT_EQ(foreseen.shape, GizmoShape::box);
  EXPECT_EQ(subject.position.y, -3);
  expect_near(foreseen.from, subject.position - Point{0.25, 0});
}

TEST_F(GizmosTest, WithoutAnInputTheFallInventsNoWallJump) {
  start({5.25, -3});
  run(1);
  run(17, {.jump = true});
  run(1);
  ASSERT_EQ(subject.state.mode, Mode::jump);
  subject.input.reset();
  shown = gizmos.update(controller, subject);
  expect_near(all(GizmoKind::fall).back().from, {5, -3});
}

TEST_F(GizmosTest, TheTrailIsShortAndSkipsATeleport) {
  start({6, -3});
  run(150, {.x = kFullAxis});
  EXPECT_EQ(all(GizmoKind::trail).size(), 90U);

  ASSERT_TRUE(controller.teleport(subject.state, to_position({0, 0}), subject.tick + 1));
  run(1);
  EXPECT_EQ(all(GizmoKind::trail).back().to.y, -3);

  subject.tick = Tick{10};
  run(1);
  EXPECT_TRUE(all(GizmoKind::trail).empty());
}

TEST_F(GizmosTest, TheGhostIsTheBodyAtTheConfirmedPosition) {
  start({0, 0});
  run(1);
  EXPECT_TRUE(all(GizmoKind::ghost).empty());

  subject.confirmed_position = Point{-1, 0};
  run(1);
  expect_near(all(GizmoKind::ghost).at(0).from, {-1.25, 0});
  expect_near(all(GizmoKind::ghost).at(0).to, {-0.75, 1});
}

}  // namespace
}  // namespace foothold
