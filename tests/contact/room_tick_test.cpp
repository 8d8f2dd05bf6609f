#include <functional>

#include "foothold/math.hpp"
#include "tests/contact/room_scene.hpp"

namespace foothold::test {
namespace {

/// A game that does one thing on the first tick, and notes every hit.
Abilities once(const std::function<void(RoomTick&)>& act, std::vector<ProjectileHit>* hits = nullptr) {
  return {.room_tick = [=](RoomTick& room) {
    if (room.tick() == Tick{}) act(room);
    if (hits != nullptr) hits->insert(hits->end(), room.hits().begin(), room.hits().end());
  }};
}

Projectile shot(Point from, Point velocity, Point size = {}) {
  return {to_position(from), to_velocity(velocity, 60), PlayerId{0}, {}, to_position(size)};
}

TEST(Projectiles, StrikeTheFirstThingOnTheirWayAtAnySpeedButNeverTheirOwner) {
  std::vector<ProjectileHit> hits;
  const Level level{.shapes = {floor_at(0), block(9, 0, 9.01, 9), plank({-9, 4}, {9, 4})},
                    .objects = {crate_at(-4, 0, -3, 1)}};
  RoomScene room(level, {{0, 0}, {3, 0}}, touching(),
                 once(
                     [](RoomTick& tick) {
                       for (const Point velocity : {Point{300, 0}, Point{-300, 0}, Point{200, 150}})
                         tick.add(shot({0, 0.5}, velocity));
                     },
                     &hits));
  room.wait(5);
  ASSERT_EQ(hits.size(), 3);
  EXPECT_EQ(hits[0].character, PlayerId{1});
  EXPECT_NEAR(to_metres(hits[0].projectile.position.x), 2.75, kClose);
  EXPECT_EQ(hits[0].normal.x, -kOne);
  EXPECT_EQ(hits[1].crate, ObjectId{0});
  EXPECT_EQ(hits[2].shape, ShapeId{1});
  ASSERT_EQ(room.count(0, EventType::hit), 3);
  EXPECT_EQ(room.all(PlayerId{0}, EventType::hit)[0].other, PlayerId{1});
  EXPECT_TRUE(room.timeline->room().projectiles.empty());
}

TEST(Projectiles, ABoxMeetsASlopeWithItsCornerAndFallsByItsGravity) {
  std::vector<ProjectileHit> hits;
  RoomScene room({.shapes = {floor_at(0), incline_from(5, 45)}}, {{0, 0}}, touching(),
                 once(
                     [](RoomTick& tick) {
                       tick.add(shot({0, 3}, {30, 0}, {1, 1}));
                       Projectile dropped = shot({-5, 5}, {});
                       dropped.gravity = tick.per_second(kMetre * 10) / 60;
                       tick.add(dropped);
                     },
                     &hits));
  room.wait(59);
  ASSERT_EQ(hits.size(), 1);
  EXPECT_NEAR(to_metres(hits[0].projectile.position.x), 7, kClose);
  room.wait(3);
  EXPECT_EQ(hits.size(), 2) << "5 m at 10 m/s2 take a second";
}

TEST(Projectiles, AreMetByABodyThatDashesThroughThem) {
  std::vector<ProjectileHit> hits;
  Settings settings = touching();
  settings.dash.speed = 300;
  RoomScene room({.shapes = {floor_at(0)}}, {{-9, 0}, {0, 0}}, settings,
                 once(
                     [](RoomTick& tick) {
                       tick.add(shot({2, 0.5}, {}));
                     },
                     &hits));
  room.wait(1).hold({kNothing, kRight + kDash}, 1);
  ASSERT_EQ(hits.size(), 1);
  EXPECT_EQ(hits[0].character, PlayerId{1});
}

TEST(RoomTicks, RefuseWhatIsOverALimitOrOutOfRange) {
  RoomScene room({.shapes = {floor_at(0)}}, {{0, 0}}, touching(), once([](RoomTick& tick) {
                   EXPECT_FALSE(tick.add(Crate{to_position({5, -1})}));
                   EXPECT_FALSE(tick.add(Crate{.position = to_position({5, 0}), .pushers = 0}));
                   EXPECT_FALSE(tick.add(Projectile{.velocity = {Speed{INT32_MIN}, {}}}));
                   EXPECT_FALSE(tick.launch(PlayerId{7}, {}) || tick.respawn(PlayerId::none) ||
                                tick.remove(ObjectId{3}));
                   EXPECT_FALSE(tick.switch_shape(ShapeId::none, false) || tick.run_path(ShapeId{0}, false));
                   for (int i = 0; i < 999; ++i) {
                     tick.add(Crate{to_position({2.0 + i, 0})});
                     tick.add(Projectile{.position = to_position({0, 9}), .ticks = 3});
                     tick.emit(1);
                   }
                 }));
  room.wait(3);
  EXPECT_EQ(room.timeline->room().crates.size(), kMaxCrates);
  EXPECT_EQ(room.timeline->room().projectiles.size(), kMaxProjectiles);
  EXPECT_EQ(room.all(PlayerId::none, EventType::game).size(), 64);
  EXPECT_TRUE(room.wait(1).timeline->room().projectiles.empty());
}

TEST(RoomTicks, RemovingACrateDropsItsRiderAndNoOther) {
  RoomScene room({.shapes = {floor_at(0)}, .objects = {crate_at(0, 0, 1, 1), crate_at(3, 0, 4, 1)}},
                 {{0.5, 1}, {3.5, 1}, {2.5, 0}}, touching(),
                 once([](RoomTick& tick) { tick.remove(ObjectId{0}); }));
  room.hold({kNothing, kNothing, kRight}, 30);
  EXPECT_EQ(room.y(0), 0);
  EXPECT_EQ(room.x(1), room.crate(0).x);
  EXPECT_GT(room.x(1), 4);
  EXPECT_EQ(room.ground(1).on_object, ObjectId{1});
}

TEST(RoomTicks, SwitchShapesAndStopPathsFromTheNextTick) {
  const Level level{.shapes = {floor_at(-2), block(-1, -1, 1, 0), moving(block(4, -1, 6, 0), {0, 9}, 3)}};
  RoomScene room(level, {{0, 0}, {5, 0}}, touching(), {.room_tick = [](RoomTick& tick) {
                   tick.switch_shape(ShapeId{1}, tick.tick().count < 4);
                   tick.run_path(ShapeId{2}, tick.tick().count < 19 || tick.tick().count >= 59);
                 }});
  EXPECT_TRUE(room.wait(5).state(0).grounded);
  EXPECT_FALSE(room.wait(1).state(0).grounded);
  EXPECT_NEAR(room.wait(54).y(1), 1, kClose);
  EXPECT_NEAR(room.wait(20).y(1), 2, kClose);
}

TEST(RoomTicks, AnObjectsIdDoesNotDependOnWhatOthersMake) {
  const auto id_with = [](bool other_shoots) {
    ObjectId id = ObjectId::none;
    RoomScene({.shapes = {floor_at(0)}}, {{0, 0}, {5, 0}}, touching(), once([&](RoomTick& tick) {
                if (other_shoots) tick.add(Projectile{.owner = PlayerId{0}});
                id = tick.add(Projectile{.owner = PlayerId{1}}).value();
              }))
        .wait(1);
    return id;
  };
  EXPECT_EQ(id_with(true), id_with(false));
}

TEST(RoomAbilities, SeeTheOthersAsTheTickBegan) {
  const auto note_other = [](AbilityTick& tick) {
    for (const RoomCharacter& other : tick.characters()) {
      if (other.id != tick.id()) tick.own<Length>() = other.state.position.x;
    }
  };
  RoomScene room({.shapes = {floor_at(0)}}, {{0, 0}, {5, 0}}, touching(), {.after_move = note_other});
  room.hold({kLeft, kRight}, 10);
  const Tick before = room.timeline->now() - 1;
  for (const std::size_t pawn : {0, 1})
    EXPECT_EQ(room.timeline->pawn(pawn).state.game.as<Length>(),
              room.timeline->character_at(before, 1 - pawn).position.x);
}

}  // namespace
}  // namespace foothold::test
