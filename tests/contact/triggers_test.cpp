#include "tests/contact/room_scene.hpp"

namespace foothold::test {
namespace {

const Marker kPlate{"Plate", {-6, 0}, {-4, 0.2}};

TEST(Triggers, APlateActsFromTheTickAfterItIsTouched) {
  RoomScene room({.shapes = {floor_at(0), block(5, 0, 6, 4), block(8, 0, 9, 4)},
                  .markers = {kPlate},
                  .triggers = {{ShapeId{1}, "plate"}, {ShapeId{2}, "", "Plate"}}},
                 {{0, 0}, {-3, 0}});
  const auto is_on = [&](std::uint32_t shape) {
    return room.switches->is_on(ShapeId{shape}, room.timeline->now());
  };
  while (room.x(1) > -3.75) room.hold({kNothing, kLeft}, 1);
  EXPECT_TRUE(is_on(1) && !is_on(2));
  room.wait(1);
  EXPECT_TRUE(!is_on(1) && is_on(2));
  EXPECT_EQ(room.hold({kRight}, 120).x(0), 7.75);

  room.switches->set(ShapeId{2}, false, room.timeline->now() + 1);
  EXPECT_GT(room.hold({kRight}, 30).x(0), 9) << "a switch and a trigger must both allow it";
}

TEST(Triggers, ADoorThatClosesPushesARowAside) {
  RoomScene room(
      {.shapes = {floor_at(0), block(5, 0, 6, 4)}, .markers = {kPlate}, .triggers = {{ShapeId{1}, "Plate"}}},
      {{4, 0}, {4.5, 0}, {-5, 0}});
  room.hold({kRight}, 8).wait(10);
  ASSERT_GT(room.x(1), 4.8);
  room.hold({kNothing, kNothing, kJump}, 5);
  EXPECT_EQ(room.x(1), 4.75);
  EXPECT_EQ(room.x(0), 4.25);
}

TEST(Triggers, ALiftGoesWhileRiddenStopsAtItsEndAndComesBack) {
  RoomScene room({.shapes = {floor_at(-1), moving(block(4, -0.5, 6, 0), {0, 3}, 2)},
                  .triggers = {{ShapeId{1}, "", "", kRidden}}},
                 {{5, 0}});
  const World& world = room.timeline->controller().world();
  EXPECT_NEAR(room.wait(45).y(0), 1.5, kClose);
  EXPECT_EQ(room.wait(200).y(0), 3);
  EXPECT_EQ(room.count(0, EventType::left_ground), 0);
  room.hold({kRight}, 200);
  EXPECT_EQ(room.switches->offset(world, ShapeId{1}, room.timeline->now()), Position{});
}

TEST(Triggers, ABodyStandsOnEveryShapeUnderItsSoles) {
  RoomScene room({.shapes = {floor_at(-5), block(0, -1, 1, 0), block(1, -1, 2, 0), block(2, -1, 3, 0),
                             block(5, -1, 6, 0), moving(block(6, -1, 7, 0), {0, 3}, 2)},
                  .objects = {crate_at(5.4, 0, 6.4, 1)},
                  .triggers = {{.shape = ShapeId{1}, .crumble = Crumble{0.5}},
                               {.shape = ShapeId{2}, .crumble = Crumble{0.5}},
                               {.shape = ShapeId{3}, .crumble = Crumble{0.5}},
                               {.shape = ShapeId{5}, .path_while = kRidden}}},
                 {{1.1, 0}});
  EXPECT_FALSE(room.wait(31).state(0).grounded);
  EXPECT_TRUE(room.switches->is_on(ShapeId{3}, room.timeline->now()));
  EXPECT_GT(room.crate(0).y, 0.9);
}

TEST(Triggers, ACrateMayStartWhereAShapeWaitsForItsPlate) {
  RoomScene room({.shapes = {floor_at(0), block(0, 0, 3, 3)},
                  .markers = {kPlate},
                  .objects = {crate_at(1, 0, 2, 1)},
                  .triggers = {{.shape = ShapeId{1}, .on_while = "Plate"}}},
                 {{-2, 0}});
  EXPECT_FALSE(room.wait(5).timeline->room().crates[0].waiting);
  EXPECT_EQ(room.crate(0), (Point{1.5, 0}));
}

TEST(Triggers, AFloorCrumblesUnderACharacterOrACrateAndMayComeBack) {
  RoomScene room({.shapes = {floor_at(-5), block(-1, -0.5, 1, 0), block(4, -0.5, 6, 0)},
                  .objects = {crate_at(4.5, 0, 5.5, 1)},
                  .triggers = {{.shape = ShapeId{1}, .crumble = Crumble{0.5, 1}},
                               {.shape = ShapeId{2}, .crumble = Crumble{0.25}}}},
                 {{0, 0}});
  const auto is_on = [&](std::uint32_t shape) {
    return room.switches->is_on(ShapeId{shape}, room.timeline->now());
  };
  EXPECT_TRUE(room.wait(30).state(0).grounded);
  EXPECT_FALSE(room.wait(1).state(0).grounded);
  room.wait(59);
  EXPECT_FALSE(is_on(1));
  room.wait(1);
  EXPECT_TRUE(is_on(1));
  EXPECT_EQ(room.wait(600).crate(0).y, -5);
  EXPECT_TRUE(is_on(1) && !is_on(2));
}

}  // namespace
}  // namespace foothold::test
