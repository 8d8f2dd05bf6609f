#include "tests/contact/room_scene.hpp"
#include "tests/terrain/shapes.hpp"

namespace foothold::test {
namespace {

TEST(TerrainWithContact, ABeltCarriesCratesAndTheirRidersAndAHeadIsNoBelt) {
  Settings settings = with_belts(touching());
  settings.surfaces.front().belt = 3;
  RoomScene room({.shapes = {floor_at(0)}, .objects = {crate_at(0, 0, 1, 1, 9), crate_at(1, 0, 2, 1)}},
                 {{0.5, 1}, {0.5, 2}}, settings);
  room.wait(60);
  EXPECT_NEAR(room.crate(0).x, 3.5, kClose);
  EXPECT_NEAR(room.crate(1).x, 4.5, kClose);
  EXPECT_EQ(room.x(1), room.crate(0).x);
  EXPECT_EQ(room.timeline->room().crates[0].velocity, Velocity{});
}

TEST(TerrainWithContact, ABeltQueuesBodiesAtAWall) {
  RoomScene room({.shapes = {floor_at(0, "east"), block(5, 0, 6, 9)}, .objects = {crate_at(2, 0, 3, 1)}},
                 {{0, 0}, {1, 0}}, with_belts(touching()));
  room.wait(120);
  EXPECT_EQ(room.crate(0).x, 4.5);
  EXPECT_EQ(room.x(1), 3.75);
  EXPECT_EQ(room.x(0), 3.25);
  EXPECT_EQ(room.count(0, EventType::crushed), 0);
}

TEST(TerrainWithContact, BodiesStackAndShoveOnTheCeiling) {
  RoomScene room({.shapes = {floor_at(0), block(-90, 6, 90, 7), weighted(everywhere(), -1)},
                  .objects = {crate_at(1, 3, 2, 4)}},
                 {{0, 3}, {0, 1}});
  room.wait(60);
  EXPECT_EQ(room.crate(0).y, 5);
  EXPECT_EQ(room.y(1), 4);
  EXPECT_EQ(room.ground(1).on_character, PlayerId{0});
  EXPECT_NEAR(room.hold({kRight}, 30).pace(0, {kRight}, 30), 3, kClose);
  EXPECT_EQ(room.x(1), room.x(0));
  EXPECT_EQ(room.crate(0).x, room.x(0) + 0.75);
}

TEST(TerrainWithContact, TwoWhoFallTowardsEachOtherStandOnEachOther) {
  RoomScene room({.shapes = {floor_at(-9), weighted(block(-9, -9, 9, 3), -1)}}, {{0, 4.25}, {0, 0.75}});
  room.wait(60);
  EXPECT_EQ(room.y(0), room.y(1) + 1);
  EXPECT_EQ(room.ground(0).on_character, PlayerId{1});
  EXPECT_EQ(room.ground(1).on_character, PlayerId{0});
}

TEST(TerrainWithContact, ACrateFeelsGravityButNotWindOrWater) {
  const auto after_half_a_second = [](const Shape& region) {
    return RoomScene({.shapes = {floor_at(-20), region}, .objects = {crate_at(0, 0, 1, 1)}}, {})
        .wait(30)
        .crate(0);
  };
  const Point plain = after_half_a_second(windy(everywhere(), {}));
  EXPECT_NEAR(after_half_a_second(weighted(everywhere(), 0.5)).y, plain.y / 2, kClose);
  EXPECT_EQ(after_half_a_second(windy(everywhere(), {5, 5})), plain);
  EXPECT_EQ(after_half_a_second(water(-9, -19, 9, 9)), plain);
}

TEST(TerrainWithContact, ARiderComesDownWithACrouchAndLeavesItNoRoomToStand) {
  RoomScene room({.shapes = {floor_at(0)}}, {{0, 0}, {0, 1}}, with_crouch(touching()));
  EXPECT_EQ(room.hold({kDown}, 30).wait(10).y(1), 0.5);
  EXPECT_EQ(room.state(0).mode, Mode::crouch);
  EXPECT_EQ(room.hold({kNothing, kRight}, 30).state(0).mode, Mode::idle);
}

TEST(TerrainWithContact, TwoCannotStandUpIntoEachOther) {
  RoomScene room({.shapes = {floor_at(0), block(-9, 1.625, 9, 3), weighted(block(-9, 1.0625, 9, 3), -1)}},
                 {{0, 0}, {0.5, 0.625}}, with_crouch(touching()));
  room.hold({kDown, kUp}, 5).hold({kDown + kRight, kUp}, 10).hold({kDown, kUp}, 10).wait(5);
  ASSERT_NEAR(room.x(0), room.x(1), 0.2);
  EXPECT_EQ(room.state(0).crouched + room.state(1).crouched, 1);
}

TEST(TerrainWithContact, ACeilingCrumblesUnderOneWhoStandsOnIt) {
  RoomScene room({.shapes = {block(-1, 1, 1, 2), weighted(everywhere(), -1)},
                  .triggers = {{.shape = ShapeId{0}, .crumble = Crumble{0.25}}}},
                 {{0, 0}});
  EXPECT_GT(room.wait(40).y(0), 1);
}

}  // namespace
}  // namespace foothold::test
