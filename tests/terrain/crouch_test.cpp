#include "tests/terrain/shapes.hpp"

namespace foothold::test {
namespace {

TEST(Crouch, LastsUntilDownIsLetGoAndThereIsRoom) {
  Scene scene({floor_at(0), block(1, 0.5, 6, 3)}, {0, 0}, with_crouch());
  EXPECT_EQ(scene.hold(kRight, 30).x(), 0.75);
  scene.hold(kRight + kDown, 30);
  EXPECT_NEAR(scene.pace(kRight, 30), 3, kClose);
  EXPECT_EQ(scene.controller.world().body_of(scene.state).max.y, kMetre / 2);
  scene.hold_until(kRight, [&] { return scene.state.mode == Mode::run; });
  EXPECT_NEAR(scene.x(), 6.35, 0.1);
  EXPECT_EQ(scene.modes(), "run idle crouch run");
}

TEST(Crouch, DownWithJumpStillDropsAndDownStillClimbs) {
  Scene dropper({floor_at(-3), plank({-2, 0}, {2, 0})}, {0, 0}, with_crouch());
  EXPECT_TRUE(dropper.hold(kDown, 5).hold(kDown + kJump, 60).stands_at(-3));
  Scene climber({floor_at(-3), block(-1, -3, 1, 0, ShapeKind::ladder)}, {0, 0}, with_crouch());
  climber.hold(kDown, 20);
  EXPECT_EQ(climber.modes(), "climb");
  EXPECT_EQ(climber.state.crouched, 0);
}

TEST(Crouch, DucksUnderAHazardAndRespawnsStanding) {
  Scene scene({floor_at(0), block(1, 0.7, 3, 1, ShapeKind::hazard), block(5, 0, 6, 0.1, ShapeKind::hazard)},
              {0, 0}, with_crouch());
  EXPECT_GT(scene.hold_until(kRight + kDown, EventType::respawned), 90);
  EXPECT_EQ(scene.state.crouched, 0);
}

TEST(Crouch, UpsideDownKeepsTheFeetOnTheCeiling) {
  Scene scene({block(-9, 1, 9, 2), weighted(everywhere(), -1)}, {0, 0}, with_crouch());
  EXPECT_EQ(scene.hold(kUp, 5).y(), 0.5);
  EXPECT_EQ(scene.wait(1).y(), 0);
  EXPECT_EQ(scene.modes(), "crouch idle");
}

TEST(Crouch, AProfileThatCannotNeedsRoomToStand) {
  Scene scene({floor_at(0), block(1, 0.5, 6, 3)}, {0, 0}, with_crouch());
  scene.controller = Controller(World(scene.controller.world().level(), with_crouch(), {Settings{}}));
  EXPECT_FALSE(scene.hold(kRight + kDown, 60).controller.set_profile(scene.state, ProfileId{1}, scene.tick));
  EXPECT_TRUE(scene.hold(kRight + kDown, 90).controller.set_profile(scene.state, ProfileId{1}, scene.tick));
  EXPECT_EQ(scene.state.crouched, 0);
}

TEST(Crouch, OneThatIsTallerThanTheBodyIsRefusedOnlyWhenEnabled) {
  Settings settings;
  settings.body.height = 0.4;
  EXPECT_EQ(refusal_of({}, settings), "accepted");
  EXPECT_EQ(refusal_of({}, with_crouch(settings)), "crouch.height");
}

}  // namespace
}  // namespace foothold::test
