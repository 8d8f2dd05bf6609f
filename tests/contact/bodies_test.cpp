#include "tests/contact/room_scene.hpp"

namespace foothold::test {
namespace {

Level bare_floor() { return {.shapes = {floor_at(0)}}; }

TEST(Heads, AreGroundWithALandingAReportAndCoyoteTime) {
  RoomScene room(bare_floor(), {{0, 0}, {0.1, 2}});
  room.wait(60);
  EXPECT_EQ(room.y(1), 1);
  EXPECT_EQ(room.ground(1).on_character, PlayerId{0});
  EXPECT_EQ(room.ground(1).shape, ShapeId::none);
  EXPECT_EQ(room.ground(1).edge, Side::right);
  ASSERT_EQ(room.count(1, EventType::landed), 1);
  EXPECT_EQ(room.all(PlayerId{1}, EventType::landed)[0].other, PlayerId{0});

  EXPECT_EQ(room.hold({kNothing, kDown + kJump}, 1).count(1, EventType::dropped), 0);
  room.wait(60);
  while (room.state(1).grounded) room.hold({kNothing, kRight}, 1);
  EXPECT_TRUE(room.ground(1).can_coyote_jump);
}

TEST(Heads, AShapeOfTheSameHeightComesFirst) {
  RoomScene room({.shapes = {floor_at(0), plank({-3, 1}, {3, 1})}}, {{0, 0}, {0, 1}});
  room.wait(5).hold({kRight}, 30);
  EXPECT_EQ(room.x(1), 0);
  EXPECT_EQ(room.ground(1).shape, ShapeId{1});
}

TEST(Riders, StayOnThroughRunsJumpsFallsAndDashes) {
  RoomScene room(bare_floor(), {{0, 0}, {0.125, 1}, {0.25, 2}});
  for (const Input input : {kRight, kRight + kJump, kLeft, kLeft + kDash, kNothing, kUp + kDash, kNothing}) {
    for (int tick = 0; tick < 30; ++tick) {
      room.hold({input}, 1);
      ASSERT_EQ(room.state(2).position - room.state(0).position, to_position({0.25, 2}));
      ASSERT_TRUE(room.ground(1).grounded && room.ground(2).grounded);
    }
  }
  EXPECT_GT(room.peak(0), 2.4);
  EXPECT_EQ(room.count(2, EventType::landed), 0);
}

TEST(Riders, JumpAtTheGreaterSpeedAndNotTheSum) {
  RoomScene together(bare_floor(), {{0, 0}, {0, 1}});
  together.hold({kJump, kJump}, 2).hold({kNothing, kJump}, 60);
  EXPECT_NEAR(together.peak(1), 3.5, 0.01) << "it keeps its own jump when its carrier's is cut";

  RoomScene thrown(bare_floor(), {{0, 0}, {0, 1}});
  thrown.give(0, {.tick = {}, .kind = Command::Kind::launch, .velocity = to_velocity({0, 30}, 60)});
  thrown.hold({kNothing, kJump}, 1);
  EXPECT_NEAR(thrown.vy(1), thrown.vy(0), 0.01);
  EXPECT_FALSE(thrown.state(1).grounded);
}

TEST(Riders, KeepTheFallOfABodyThatTheyWalkOff) {
  RoomScene room(bare_floor(), {{0, 30}, {0.4, 31}});
  room.wait(20);
  while (room.state(1).grounded) room.hold({kNothing, kRight}, 1);
  EXPECT_NEAR(room.vy(1), room.vy(0), 0.01);
  EXPECT_LT(room.vy(1), -13);
}

TEST(Riders, WalkOffTheFrontOfARisingRunnerOnce) {
  // With no run-up, the runner is still gaining speed.
  for (const int run_up : {0, 20}) {
    RoomScene room(bare_floor(), {{0, 0}, {0.3, 1}});
    room.hold({kRight}, run_up).hold({kRight + kJump, kRight}, 18);
    EXPECT_EQ(room.count(1, EventType::left_ground), 1);
    EXPECT_EQ(room.count(1, EventType::landed), 0);
  }
}

TEST(Riders, FallWhenTheirCarrierLeavesOrIsTeleported) {
  for (const Command::Kind kind : {Command::Kind::leave, Command::Kind::teleport}) {
    RoomScene room(bare_floor(), {{0, 0}, {0, 1}});
    room.give(0, {{}, kind, to_position({5, 0})});
    room.hold({kRight}, 30);
    EXPECT_EQ(room.state(1).position, Position{});
  }
}

TEST(Stacks, ACeilingEndsTheRiseOfAll) {
  RoomScene room({.shapes = {floor_at(0), block(-9, 4.5, 9, 5)}}, {{0, 0}, {0, 1}, {0, 2}, {0, 3}});
  room.hold({kJump}, 3);
  EXPECT_EQ(room.y(0), 0.5);
  EXPECT_EQ(room.y(3), 3.5);
  EXPECT_EQ(room.vy(0), 0);
  EXPECT_EQ(room.wait(30).count(3, EventType::crushed), 0);
}

TEST(Stacks, ARiseLiftsOneWhoStandsOnAPlatformAndIsNoStomp) {
  for (const bool sides : {true, false}) {
    RoomScene room({.shapes = {floor_at(0), plank({-3, 2}, {3, 2})}}, {{0, 0}, {0, 2}},
                   touching({.sides = sides, .stomp_speed = 10}));
    room.hold({kJump}, 15);
    EXPECT_GT(room.y(0), 2);
    EXPECT_EQ(room.y(1), room.y(0) + 1);
    EXPECT_EQ(room.count(1, EventType::stomped), 0);
  }
}

TEST(Stacks, APressCrushesTheCharactersAndSparesTheCrate) {
  RoomScene room({.shapes = {floor_at(0), moving(block(-1, 4, 1, 5), {0, -1.5}, 2)},
                  .objects = {crate_at(-0.5, 1, 0.5, 2)}},
                 {{0, 0}, {0, 2}});
  room.give(0, {{}, Command::Kind::set_spawn, to_position({10, 0})});
  room.give(1, {{}, Command::Kind::set_spawn, to_position({20, 0})});
  room.wait(60);
  EXPECT_EQ(room.count(0, EventType::crushed), 1);
  EXPECT_EQ(room.count(1, EventType::crushed), 1);
  EXPECT_EQ(room.crate(0), (Point{0, 0}));
}

TEST(Stomps, ReboundAtTheirSpeedPlusTheRiseAndNameTheOneBelow) {
  RoomScene still(bare_floor(), {{0, 0}, {0, 3}}, touching({.stomp_speed = 10}));
  while (still.count(1, EventType::stomped) == 0) still.wait(1);
  EXPECT_NEAR(still.vy(1), 10, 0.001);
  EXPECT_EQ(still.all(PlayerId{1}, EventType::stomped)[0].other, PlayerId{0});

  RoomScene rising(bare_floor(), {{0, 0}, {0, 2}}, touching({.stomp_speed = 10}));
  while (rising.count(1, EventType::stomped) == 0) rising.hold({kJump}, 1);
  EXPECT_GT(rising.vy(0), 5);
  EXPECT_NEAR(rising.vy(1), 10 + rising.vy(0), 0.7);
}

TEST(Shoves, GoAlongARowAtThePushSpeedUntilAWall) {
  RoomScene room({.shapes = {floor_at(0), block(8, 0, 9, 5)}}, {{0, 0}, {1, 0}, {1.75, 0}});
  room.hold({kRight}, 30);
  EXPECT_NEAR(room.pace(2, {kRight}, 30), 3, 0.001);
  EXPECT_EQ(room.state(0).mode, Mode::run);
  EXPECT_EQ(room.state(2).mode, Mode::idle);
  room.hold({kRight}, 120);
  EXPECT_EQ(room.x(2), 7.75);
  EXPECT_EQ(room.x(0), 6.75);
  EXPECT_EQ(room.count(2, EventType::footstep), 0);
}

TEST(Shoves, AreNoFasterThanTheWalk) {
  RoomScene room(bare_floor(), {{0, 0}, {0.5, 0}});
  room.hold({{.x = 20}}, 10);
  EXPECT_NEAR(room.pace(1, {{.x = 20}}, 30), 1.4, 0.001);
}

TEST(Shoves, GoUpASlopeAndOffALedge) {
  RoomScene hill({.shapes = {floor_at(0), incline_from(2, 30)}}, {{0, 0}, {1, 0}});
  hill.hold({kRight}, 60);
  EXPECT_NEAR(hill.pace(1, {kRight}, 60), 3, 0.01);
  EXPECT_EQ(hill.count(1, EventType::left_ground), 0);
  EXPECT_EQ(hill.state(0).mode, Mode::run);

  RoomScene cliff({.shapes = {floor_at(-3), block(-5, -1, 2, 0)}}, {{0, 0}, {1, 0}});
  EXPECT_EQ(cliff.hold({kRight}, 34).wait(60).y(1), -3);
}

TEST(Shoves, EqualOnesCancelWhoeverBeganAndTwoBeatOne) {
  RoomScene duel(bare_floor(), {{0, 0}, {1, 0}});
  duel.hold({kRight}, 30).hold({kRight, kLeft}, 10);
  EXPECT_EQ(duel.pace(0, {kRight, kLeft}, 30), 0);

  RoomScene tug(bare_floor(), {{-1, 0}, {0, 0}, {1, 0}});
  tug.hold({kRight, kRight, kLeft}, 30);
  EXPECT_NEAR(tug.pace(2, {kRight, kRight, kLeft}, 30), 3, 0.001);
}

TEST(Shoves, TwoThatCloseShareTheGapInProportion) {
  RoomScene room(bare_floor(), {{0, 10}, {0.9, 10}});
  room.give(0, {.tick = {}, .kind = Command::Kind::launch, .velocity = to_velocity({90, 0}, 60)});
  room.give(1, {.tick = {}, .kind = Command::Kind::launch, .velocity = to_velocity({-30, 0}, 60)});
  room.wait(1);
  EXPECT_NEAR(room.x(0), 0.3, 0.002);
  EXPECT_NEAR(room.x(1), 0.8, 0.002);
}

TEST(Shoves, ADashOrAFlightIsOnlyBlockedAndASideIsNoWall) {
  RoomScene dash(bare_floor(), {{0, 0}, {1, 0}});
  dash.hold({kRight + kDash}, 8);
  EXPECT_EQ(dash.x(0), 0.5);
  EXPECT_EQ(dash.x(1), 1);

  RoomScene tower({.shapes = {floor_at(0)}, .objects = {crate_at(1, 0, 2, 12)}}, {{0.5, 9}});
  tower.hold({kRight + kGrab}, 20).hold({kRight + kJump}, 5);
  EXPECT_EQ(tower.state(0).mode, Mode::fall);
  EXPECT_EQ(tower.ground(0).wall, Side::none);
  EXPECT_EQ(tower.crate(0).x, 1.5);
}

TEST(Shoves, WorkAlikeOnAMovingPlatform) {
  RoomScene room({.shapes = {moving(block(-20, -1, 20, 0), {-100, 0}, 10)}}, {{0, 0}, {1, 0}});
  room.hold({kRight}, 30);
  EXPECT_NEAR(room.pace(1, {kRight}, 30), -7, 0.01);
  room.hold({kRight, kLeft}, 10);
  EXPECT_NEAR(room.pace(1, {kRight, kLeft}, 30), -10, 0.01);
}

TEST(Shoves, AFrozenCharacterIsGroundAndStaysPut) {
  RoomScene room(bare_floor(), {{0, 0}, {1, 0}, {1, 3}});
  room.give(1, {.tick = {}, .kind = Command::Kind::freeze, .until = {1'000}});
  room.hold({kRight}, 60);
  EXPECT_EQ(room.x(1), 1);
  EXPECT_EQ(room.ground(2).on_character, PlayerId{1});
}

TEST(Rows, AMovingSolidShovesThemAndThenCrushesTheirCharacters) {
  RoomScene room({.shapes = {floor_at(0), block(6, 0, 7, 3), moving(block(-2, 0, -1, 3), {6.25, 0}, 6)},
                  .objects = {crate_at(1, 0, 1.5, 1, 5)}},
                 {{0, 0}, {2, 0}});
  room.give(0, {{}, Command::Kind::set_spawn, to_position({10, 0})});
  room.give(1, {{}, Command::Kind::set_spawn, to_position({20, 0})});
  room.hold({kNothing, kLeft}, 30);
  EXPECT_NEAR(room.pace(1, {kNothing, kLeft}, 10), 6, 0.01);
  room.wait(40);
  EXPECT_EQ(room.count(0, EventType::crushed), 1);
  EXPECT_EQ(room.count(1, EventType::crushed), 1);
  EXPECT_NEAR(room.crate(0).x, 5.5, 0.1) << "it did not start again";
}

TEST(Bodies, ThatBeginTogetherIgnoreEachOtherUntilApart) {
  RoomScene room(bare_floor(), {{0, 0}, {0, 0}}, touching({.push_speed = 0}));
  EXPECT_GT(room.hold({kRight}, 30).x(0), 2.9);
  EXPECT_EQ(room.hold({kLeft}, 90).x(0), 0.5);
  EXPECT_EQ(room.x(1), 0);
}

TEST(Bodies, WithoutHeadsMeetOnlyCrates) {
  RoomScene room({.shapes = {floor_at(0)}, .objects = {crate_at(4, 0, 5, 1)}}, {{0, 0}, {2, 0}, {2, 3}},
                 touching({.heads = false, .sides = false}));
  room.hold({kRight}, 90);
  EXPECT_EQ(room.state(2).position, room.state(1).position);
  EXPECT_EQ(room.crate(0).x - room.x(0), 0.75);
}

TEST(Bodies, OneThatSlidesDownOntoAnothersSideStandsAndCanJump) {
  RoomScene room({.shapes = {floor_at(0), incline_from(0, 65)}, .objects = {crate_at(-3, 0, -0.2, 6, 9)}},
                 {{1, 4}});
  room.wait(90);
  EXPECT_TRUE(room.ground(0).grounded);
  EXPECT_EQ(room.count(0, EventType::landed), 1);
  EXPECT_EQ(room.hold({kJump}, 1).count(0, EventType::jumped), 1);
}

}  // namespace
}  // namespace foothold::test
