#include <cmath>

#include "tests/game/table.hpp"

namespace foothold::test {
namespace {

const Prop* seen(const Actor& actor, PropId id) {
  for (const Prop& prop : actor.client.props()) {
    if (prop.id == id) return &prop;
  }
  return nullptr;
}

PropId add(Table& table, const Prop& prop, const std::optional<PropBody>& body = {}) {
  PropId id{};
  table.act([&](GameRoom& room) { id = room.add_prop(prop, body).value(); });
  return id;
}

TEST(Props, ArriveQuantisedChangeAndGoOnAnAwfulLink) {
  Table table(flat_world());
  Actor& actor = table.settle(*link_named("awful"));
  Prop coin{.position = {-15'999.123, 2.001}, .angle = -90.1, .data = {1, 0, 3}};
  coin.id = add(table, coin);
  table.run_for(2s);
  EXPECT_NEAR(seen(actor, coin.id)->position.x, -15'999.123, 0.002);
  EXPECT_EQ(seen(actor, coin.id)->position.y, 2);
  EXPECT_EQ(seen(actor, coin.id)->angle, 270);

  coin.data.back() = 9;
  table.act([&](GameRoom& room) { room.set_prop(coin); });
  table.run_for(2s);
  EXPECT_EQ(seen(actor, coin.id)->data, coin.data);
  EXPECT_EQ(seen(table.settle(), coin.id)->data, coin.data);

  table.act([&](GameRoom& room) { EXPECT_TRUE(room.remove_prop(coin.id) && !room.remove_prop(coin.id)); });
  const PropId heir = add(table, {});
  table.run_for(2s);
  ASSERT_EQ(actor.client.props().size(), 1);
  EXPECT_EQ(actor.client.props()[0].id, heir);
}

void expect_glide(int ticks, Time round_trip) {
  const double end = ticks * 0.25;
  Table table(flat_world());
  Actor& actor = table.settle({round_trip});
  actor.frames_per_second = 144;
  Prop shot;
  shot.id = add(table, shot);
  table.run_for(3s);
  table.each_tick = [&](GameRoom& room) {
    shot.position.x = std::min(shot.position.x + 0.25, end);
    room.set_prop(shot);
  };
  std::vector<double> places;
  actor.after_frame = [&] { places.push_back(seen(actor, shot.id)->position.x); };
  table.run_for(3s);

  EXPECT_EQ(places.back(), end);
  std::erase(places, 0.0);
  std::erase(places, end);
  EXPECT_NEAR(static_cast<double>(places.size()), ticks / 60.0 * 144, 3);
  for (std::size_t i = 1; i < places.size(); ++i)
    ASSERT_NEAR(places[i] - places[i - 1], 15.0 / 144, 0.006) << i;
}

TEST(Props, GlideAtAnyFrameRateAndStartAndStopWhenTheyDid) {
  // One of these stops on a snapshot's tick, and one between two.
  for (const Time round_trip : {0ms, 100ms}) {
    expect_glide(120, round_trip);
    expect_glide(121, round_trip);
  }
}

TEST(Props, OneThatHopsIsNeverDrawnPastItsPlace) {
  Table table(flat_world());
  Actor& actor = table.settle(*link_named("awful"));
  // So many that each waits its turn for a snapshot.
  for (int i = 0; i < 300; ++i) add(table, {});
  table.each_tick = [&](GameRoom& room) {
    for (std::uint32_t id = 1; id <= 300; ++id)
      room.set_prop({PropId{id}, {room.tick().count / 61 % 2 == 0 ? 0.0 : 2.0, 0}});
  };
  double furthest = 0;
  actor.after_frame = [&] {
    for (const Prop& prop : actor.client.props())
      furthest = std::max(furthest, std::abs(prop.position.x - 1));
  };
  table.run_for(10s);
  EXPECT_NEAR(furthest, 1, 0.01);
}

TEST(Props, AtRestTheyCostNothing) {
  const auto bytes_in_a_second = [](int props) {
    Table table(flat_world());
    Actor& actor = table.settle();
    for (int i = 0; i < props; ++i) add(table, {.position = {i * 1.0, 1}});
    table.run_for(2s);
    EXPECT_EQ(actor.client.props().size(), props);
    const std::uint64_t before = actor.client.stats().traffic.bytes_received;
    table.run_for(1s);
    return static_cast<double>(actor.client.stats().traffic.bytes_received - before);
  };
  EXPECT_NEAR(bytes_in_a_second(200), bytes_in_a_second(0), 150);
}

TEST(Props, EnterAndLeaveTheView) {
  Table table(flat_world(), {.view = Point{20, 20}});
  Actor& actor = table.settle(mobile());
  const PropId behind = add(table, {.position = {-5, 1}});
  const PropId ahead = add(table, {.position = {20, 1}});
  table.run_for(1s);
  EXPECT_TRUE(seen(actor, behind) && !seen(actor, ahead));
  actor.client.set_input({.x = 100});
  table.run_for(3s);
  EXPECT_TRUE(!seen(actor, behind) && seen(actor, ahead));
}

TEST(Props, AFullRoomOfMovingOnesKeepsToTheBudgetAndStarvesNeitherPropsNorPlayers) {
  Table table(flat_world(), {.snapshot_bytes = 800});
  Actor& actor = table.settle(mobile());
  Actor& runner = table.settle();
  runner.client.set_input({.x = 100});
  std::vector<Prop> props(kMaxProps);
  table.act([&](GameRoom& room) {
    for (Prop& prop : props) prop.id = room.add_prop(prop).value();
    EXPECT_FALSE(room.add_prop({}));
  });
  table.each_tick = [&](GameRoom& room) {
    for (Prop& prop : props) {
      prop.position = {static_cast<int>(prop.id) / 10.0, prop.position.y + 1.0 / 60};
      room.set_prop(prop);
    }
  };
  actor.tap.on_receive = [](Channel, Bytes message) {
    EXPECT_LE(message.size(), 800);
    return true;
  };
  table.run_for(10s);

  ASSERT_EQ(actor.client.props().size(), kMaxProps);
  for (const Prop& prop : actor.client.props()) ASSERT_GT(prop.position.y, 7) << static_cast<int>(prop.id);
  EXPECT_GT(seen(actor, props[0].id)->position.y, 9.3);
  EXPECT_NEAR(actor.other(runner.self().id)->position.x, runner.self().position.x, 3);
}

TEST(Props, BadArgumentsAreRefused) {
  Table table(flat_world());
  table.settle();
  table.act([](GameRoom& room) {
    EXPECT_THROW(room.add_prop({.position = {NAN, 0}}), InputError);
    EXPECT_THROW(room.add_prop({.angle = INFINITY}), InputError);
    EXPECT_THROW(room.add_prop({}, PropBody{.size = {0, 1}}), InputError);
    EXPECT_THROW(room.set_prop_velocity(PropId{1}, {101, 0}), InputError);
    EXPECT_FALSE(room.set_prop({PropId{9}}) || room.set_prop_velocity(*room.add_prop({}), {1, 0}));
  });
}

TEST(Crates, ArePushedAcrossTilesButNotThroughAWallAndNeverActOnThePusher) {
  Level level{{{0, 0}}, {solid(12, 0, 12.1, 5)}};
  for (int x = -2; x < 20; ++x) level.shapes.push_back(solid(x, -1, x + 1, 0));
  Table table{World(level)};
  Actor& actor = table.settle(mobile());
  const PropId crate = add(table, {.position = {3, 2}}, PropBody{.size = {0.8, 0.8}});
  table.run_for(2s);
  EXPECT_NEAR(seen(actor, crate)->position.y, 0.4, 0.02);

  actor.client.set_input({.x = 50});
  table.run_for(6s);
  EXPECT_NEAR(seen(actor, crate)->position.x, 11.6, 0.1);
  EXPECT_NEAR(seen(actor, crate)->position.y, 0.4, 0.02);
  EXPECT_NE(table.log.find("1 bumps"), std::string::npos);
  EXPECT_EQ(actor.client.stats().corrections, 0);
}

TEST(Crates, MeetOneWaysSlopesLiftsAndSwitchesAndAreLostBelowTheLevel) {
  Shape lift = solid(20, -1, 24, 0);
  lift.path = Path{{{0, 0}, {0, 50}}, 1};
  const Shape hill{ShapeKind::solid, Geometry::polygon, {{30, 0}, {40, 0}, {30, 5}}};
  Table table(World(
      {{{0, 0}},
       {solid(-9, -1, 9, 0), platform(2, 6, 3), lift, hill, solid(40, -1, 45, 0), solid(45, 0, 46, 9)}}));
  table.settle();
  const PropId thrown = add(table, {.position = {4, 0.6}}, PropBody{});
  const PropId rider = add(table, {.position = {22, 4}}, PropBody{});
  const PropId ball = add(table, {.position = {32, 6}}, PropBody{.round = true});
  const PropId lost = add(table, {.position = {15, 0}}, PropBody{});
  table.act([&](GameRoom& room) { room.set_prop_velocity(thrown, {0, 20}); });
  table.run_for(5s);
  GameRoom& room = *table.room;
  EXPECT_NEAR(room.prop(thrown)->position.y, 3.5, 0.02);
  EXPECT_NEAR(room.prop(rider)->position.y, to_metres(room.world().offset(ShapeId{2}, room.tick()).y) + 0.5,
              0.05);
  EXPECT_GT(room.prop(ball)->position.x, 39);
  EXPECT_FALSE(room.prop(lost));

  table.act([&](GameRoom&) { room.switch_shape(ShapeId{1}, false); });
  table.run_for(2s);
  EXPECT_NEAR(room.prop(thrown)->position.y, 0.5, 0.02);
}

}  // namespace
}  // namespace foothold::test
