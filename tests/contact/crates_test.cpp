#include "foothold/error.hpp"
#include "tests/contact/room_scene.hpp"

namespace foothold::test {
namespace {

TEST(Crates, ArePushedWithWhatRidesThem) {
  RoomScene room({.shapes = {floor_at(0)}, .objects = {crate_at(1, 0, 2, 0.5), crate_at(1, 0.5, 2, 1)}},
                 {{0, 0}, {1.5, 1}});
  room.hold({kRight}, 30);
  EXPECT_NEAR(room.pace(1, {kRight}, 60), 3, 0.001) << "a shove and a ride do not add up";
  EXPECT_EQ(room.crate(0).x, room.x(1));
  EXPECT_EQ(room.ground(1).on_object, ObjectId{1});
  EXPECT_NEAR(to_metres_per_second(room.timeline->room().crates[0].velocity.x, 60), 3, 0.001);
  EXPECT_EQ(room.wait(10).timeline->room().crates[0].velocity, Velocity{});
}

TEST(Crates, AHeavyOneCountsThoseWhoShoveThroughOthers) {
  const Level level{.shapes = {floor_at(0)},
                    .objects = {crate_at(1, 0, 1.5, 1), crate_at(1.5, 0, 2.5, 1, 2)}};
  EXPECT_EQ(RoomScene(level, {{0, 0}, {-1, 0}}).hold({kRight}, 60).crate(1).x, 2);
  RoomScene room(level, {{0, 0}, {-1, 0}});
  room.hold({kRight, kRight}, 30);
  EXPECT_NEAR(room.pace(0, {kRight, kRight}, 30), 3, 0.001);
}

TEST(Crates, AHeavyOneOnASlopeIsNotScoopedUp) {
  for (const double degrees : {30, 38, 40, 44}) {
    RoomScene room({.shapes = {floor_at(0), incline_from(0, degrees)}, .objects = {crate_at(2, 4, 3, 5, 2)}},
                   {{-1, 0}});
    EXPECT_EQ(room.wait(60).hold({kRight}, 90).crate(0).x, 2.5) << degrees;
  }
}

TEST(Crates, OneThatIsNotReallyPushedStaysPut) {
  // The lower is against a kerb, so the pusher gets nowhere.
  RoomScene room({.shapes = {floor_at(0), block(2, 0, 3, 0.4)},
                  .objects = {crate_at(1, 0, 2, 0.5), crate_at(1, 0.5, 2, 1)}},
                 {{0, 0}});
  EXPECT_EQ(room.hold({kRight}, 60).crate(1).x, 1.5);
}

TEST(Crates, RestOnPlatformsSlopesAndHeadsAndIgnoreHazardsAndBounce) {
  Settings settings = touching();
  settings.surfaces.push_back({"rubber", 1, 0.9});
  RoomScene room({.shapes = {floor_at(0, "rubber"), plank({-6, 2}, {-4, 2}), incline_from(10, 30),
                             block(3, 0, 5, 1, ShapeKind::hazard)},
                  .objects = {crate_at(-5.5, 4, -4.5, 5), crate_at(12, 5, 13, 6), crate_at(-0.5, 3, 0.5, 4),
                              crate_at(3.5, 3, 4.5, 4)}},
                 {{0, 0}}, settings);
  room.wait(40);
  EXPECT_EQ(room.crate(0).y, 2);
  EXPECT_EQ(room.crate(1).x, 12.5);
  EXPECT_NEAR(room.crate(1).y, 1.732, kClose);
  EXPECT_EQ(room.crate(3), (Point{4, 0}));
  room.hold({kLeft}, 10);
  EXPECT_EQ(room.crate(2), (Point{room.x(0), 1}));
}

TEST(Crates, ALowOneIsAStep) {
  RoomScene room({.shapes = {floor_at(0)}, .objects = {crate_at(1, 0, 3, 0.125)}}, {{0, 0}});
  room.hold({kRight}, 20);
  EXPECT_EQ(room.y(0), 0.125);
  EXPECT_EQ(room.crate(0).x, 2);
}

TEST(Crates, StartAgainOnceOutOfTheLevelOrCrushed) {
  RoomScene cliff({.shapes = {block(-5, -1, 3, 0)}, .objects = {crate_at(1, 0, 2, 1)}}, {{0, 0}});
  EXPECT_LT(cliff.hold({kRight}, 55).wait(30).crate(0).y, -2);
  EXPECT_EQ(cliff.wait(90).crate(0), (Point{1.5, 0}));

  RoomScene press(
      {.shapes = {floor_at(0), moving(block(0, 2, 3, 3), {0, -2}, 2)}, .objects = {crate_at(1, 0, 2, 1)}},
      {{9, 0}});
  EXPECT_TRUE(press.wait(60).timeline->room().crates[0].waiting);
  EXPECT_FALSE(press.wait(40).timeline->room().crates[0].waiting);
}

TEST(Crates, FallWhenTheirGroundIsSwitchedOff) {
  RoomScene room(
      {.shapes = {floor_at(-2), block(0, -1, 3, 0)}, .objects = {crate_at(1, 0, 2, 1), crate_at(1, 1, 2, 2)}},
      {{9, -2}});
  room.switches->set(ShapeId{1}, false, {10});
  EXPECT_EQ(room.wait(10).crate(1).y, 1);
  EXPECT_EQ(room.wait(40).crate(1).y, -1);
}

std::string refusal_of(const Level& level, const Settings& settings = touching(),
                       const std::vector<Settings>& profiles = {}) {
  try {
    World(level, settings, profiles);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(ContactWorlds, AreRefusedByKeyAndCause) {
  const std::vector<Shape> ground{floor_at(0)};
  const Level one{.shapes = ground, .objects = {crate_at(0, 0, 1, 1)}};
  EXPECT_EQ(refusal_of(one, {}), "objects: this needs contact.enabled = true in the config");
  EXPECT_EQ(refusal_of({.shapes = ground, .objects = std::vector(129, one.objects[0])}),
            "objects: 129 objects are too many: at most 128");
  EXPECT_EQ(refusal_of({.shapes = ground, .objects = {crate_at(0, -1, 1, 0)}}),
            "objects[0].box: the crate is inside a solid, with no free place within 0.25 m");
  EXPECT_EQ(refusal_of({.shapes = ground, .objects = {crate_at(0, 0, 30, 1)}}),
            "objects[0].box: a crate is [x0, y0, x1, y1], and 0.05 to 20 m each way");
  EXPECT_EQ(refusal_of({.shapes = ground, .triggers = {{ShapeId{0}, "plate"}}}),
            R"(shapes[0].off_while: the level has no marker named "plate")");
  EXPECT_EQ(refusal_of({.shapes = ground, .triggers = {{ShapeId{0}, "", "", kRidden}}}),
            "shapes[0].path.while: the shape has no path");
  EXPECT_EQ(refusal_of({.shapes = ground, .triggers = {{.shape = ShapeId{0}, .crumble = Crumble{1}}}}, {}),
            "shapes[0].crumble: this needs contact.enabled = true in the config");
  EXPECT_EQ(refusal_of(one, touching({.heads = false})),
            "contact.sides: it needs contact.heads; set both to false, or neither");
  EXPECT_EQ(refusal_of(one, touching(), {touching({.push_speed = 9})}),
            "profiles[0].contact: a profile must have the same as the standard settings");
  EXPECT_EQ(refusal_of(one, touching(), {Settings{}}), "accepted");
}

}  // namespace
}  // namespace foothold::test
