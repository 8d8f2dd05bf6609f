// What a game does with its room: hooks, switches, levels and messages.
#include <stdexcept>
#include <thread>

#include "foothold/udp.hpp"
#include "shared/net/protocol/control.hpp"
#include "tests/game/table.hpp"
#include "tests/game/witness.hpp"
#include "tests/support/busy_stage.hpp"

namespace foothold::test {
namespace {

using Kind = ClientEvent::Kind;

TEST(Hooks, FollowAPlayerFromJoiningToLeaving) {
  Table table(
      World({{{0, 0}}, {solid(-99, -1, 99, 0)}, {{"gate", {3, 0}, {4, 2}}, {"goal", {8, 0}, {90, 2}}}}));
  Actor& actor = table.settle(mobile());
  actor.client.set_input({.x = 100});
  table.run_for(2s);
  actor.client.send(bytes_of("hi"));
  table.run_for(1s);
  actor.tap.cut();
  table.run_for(6s);
  table.leave(actor);
  table.run_for(20s + ServerOptions{}.resume_time);
  EXPECT_EQ(table.log.substr(0, table.log.rfind(' ', table.log.size() - 2)),
            "level; join 1; 1 enters gate; 1 exits gate; 1 enters goal; 1 says hi; resume 1; 1 exits goal; "
            "leave 1");
}

TEST(Hooks, EveryoneLeavesWhenTheServerShutsDown) {
  Table table(flat_world());
  table.settle();
  table.stop_server();
  EXPECT_EQ(table.log, "level; join 1; leave 1 shut_down; ");
}

TEST(Hooks, AThinMarkerIsNotMissedAtSpeedNorTouchedByATeleport) {
  Table table(World({{{0, 0}}, {solid(-99, -1, 99, 0)}, {{"line", {7, 0}, {7, 50}}}}));
  const PlayerId id = table.settle().self().id;
  table.act([&](GameRoom& room) { room.teleport(id, at(20, 0)); });
  table.run_for(100ms);
  EXPECT_EQ(table.log, "level; join 1; ");
  table.act([&](GameRoom& room) { room.launch(id, speed(-300, 10)); });
  table.run_for(100ms);
  EXPECT_EQ(table.log, "level; join 1; 1 enters line; 1 exits line; ");
}

TEST(Hooks, AnExceptionEndsItsRoomAndNoOther) {
  for (const std::string when : {"level", "join 2", "2 says hi", "tick", "leave 3 left"}) {
    SCOPED_TRACE(when);
    std::vector<ServerNotice> failures;
    Table table(flat_world(), {.on_notice = [&](const ServerNotice& notice) {
                  if (notice.kind == ServerNotice::Kind::room_failed) failures.push_back(notice);
                }});
    Actor& safe = table.settle({}, {.room = "safe"});
    table.each_line = [&](GameRoom& room, const std::string& line) {
      if (room.name() == "doomed" && line == when) throw std::runtime_error("oh no");
    };
    table.each_tick = [&](GameRoom& room) { table.each_line(room, "tick"); };
    Actor& doomed = table.join({}, {.room = "doomed"});
    table.run_for(1s);
    doomed.client.send(bytes_of("hi"));
    if (when == "leave 3 left") {
      table.leave(table.settle({}, {.room = "doomed"}));
    }
    table.run_for(2s);

    EXPECT_EQ(doomed.client.reason(), Reason::room_failed);
    EXPECT_EQ(safe.client.status(), ClientStatus::playing);
    EXPECT_EQ(table.server().stats().rooms.size(), 1);
    ASSERT_EQ(failures.size(), 1);
    EXPECT_EQ(failures[0].room + ": " + failures[0].detail, "doomed: oh no");
  }
}

World corridor() { return World({{{0, 0}}, {solid(-99, -1, 99, 0), solid(5, 0, 5.4, 9)}}); }
constexpr ShapeId kDoor{1};

TEST(Switches, ADoorWithNoticeIsPredictedAndOneWithoutIsCorrected) {
  for (const int notice : {40, 0}) {
    Table table(corridor());
    Actor& actor = table.settle(mobile());
    actor.client.set_input({.x = 100});
    table.run_for(2s);
    EXPECT_TRUE(actor.client.is_on(kDoor));
    table.act([&](GameRoom& room) { room.switch_shape(kDoor, false, room.tick() + notice); });
    table.run_for(2s);
    EXPECT_FALSE(actor.client.is_on(kDoor) || table.room->is_on(kDoor));
    EXPECT_GT(actor.self().position.x, 10);
    EXPECT_EQ(actor.client.stats().corrections, notice == 0 ? 1 : 0);
    EXPECT_EQ(actor.client.stats().desyncs, 0);
  }
}

TEST(Switches, ThousandsAtOnceReachPlayersAndNewcomersBeforeAnyTickThatNeedsThem) {
  Level level{{{0, 10}}, {solid(-99, -1, 5'000, 0)}};
  for (int i = 0; i < 4'000; ++i) level.shapes.push_back(solid(3'998 - i, 9, 3'999 - i, 10));
  Table table{World(level)};
  Witness witness(table);
  witness.watch(table.settle(mobile()));
  witness.watch(table.settle(mobile()));
  table.act([](GameRoom& room) {
    for (std::uint32_t i = 1; i <= 4'000; ++i) room.switch_shape(ShapeId{i}, false);
  });
  table.run_for(10s);
  table.settle(mobile());
  table.run_for(2s);
  for (Actor& actor : table.actors()) {
    EXPECT_EQ(actor.self().position.y, 0);
    EXPECT_EQ(actor.client.switches()->size(), 4'000);
    EXPECT_EQ(actor.client.stats().desyncs, 0);
  }
  EXPECT_EQ(witness.wrong, 0);
}

TEST(Switches, ADoorThatSwingsForEverNeverFillsTheRoomButAFloodIsRefused) {
  Table table(corridor(), {.snapshot_rate = 5});
  Actor& actor = table.settle();
  table.each_tick = [](GameRoom& room) { room.switch_shape(kDoor, room.tick().count % 2 == 0); };
  table.run_for(300s);
  EXPECT_LT(actor.client.switches()->size(), 400);
  table.each_tick = {};
  table.act([](GameRoom& room) {
    EXPECT_THROW(room.switch_shape(ShapeId{2}, false), InputError);
    EXPECT_THROW(room.switch_shape(kDoor, false, room.tick() + 60 * 3'601), InputError);
    EXPECT_THROW(for (int i = 2; i < 20'000; ++i) room.switch_shape(kDoor, false, room.tick() + i),
                 InputError);
  });
}

TEST(Levels, AMessageAboutTheNewOneComesWithIt) {
  Table table(flat_world());
  Actor& actor = table.settle(mobile());
  table.each_line = [](GameRoom& room, const std::string& line) { room.broadcast(bytes_of(line)); };
  std::vector<std::size_t> shapes_then;
  actor.after_frame = [&] {
    if (!actor.client.messages().empty()) shapes_then.push_back(actor.client.world()->level().shapes.size());
  };
  table.act([](GameRoom& room) {
    room.change_level(World({{{0, 0}}, std::vector(3'000, solid(1, 1, 2, 2))}));
  });
  table.run_for(3s);
  EXPECT_EQ(shapes_then, std::vector<std::size_t>{3'000});
}

TEST(Levels, ChangeUnderThePlayersWhoKeepTheirGameStateAndProfile) {
  Table table(World(corridor().level(), {}, busy_profiles()));
  Actor& actor = table.settle(mobile());
  Actor& other = table.settle(*link_named("awful"));
  const World next({{{100, 50}}, {solid(90, 49, 110, 50)}}, {}, busy_profiles());
  table.act([&](GameRoom& room) {
    GameState game;
    game.as<std::int32_t>() = 7;
    room.set_game_state(actor.self().id, game);
    room.set_profile(actor.self().id, ProfileId{2});
    room.add_ai(room.character(actor.self().id)->state.position);
    room.add_prop({});
    EXPECT_THROW(room.change_level(World(Level{})), InputError);
    EXPECT_THROW(room.change_level(flat_world({.tick_rate = 30})), InputError);
    room.change_level(flat_world({.run = {.speed = 1}}));
    room.change_level(next);
  });
  actor.after_frame = [&] { EXPECT_NE(actor.client.status(), ClientStatus::reconnecting); };
  table.run_for(5s);

  EXPECT_EQ(table.log, "level; join 1; join 2; level; ");
  EXPECT_EQ(actor.self().position, (Point{100, 50}));
  EXPECT_EQ(other.other(actor.self().id)->game.as<std::int32_t>(), 7);
  EXPECT_EQ(actor.self().state.profile, ProfileId{2});
  EXPECT_EQ(actor.client.others().size() + actor.client.props().size(), 1);
  EXPECT_EQ(actor.count(Kind::new_level, actor.self().id), 2);
  EXPECT_EQ(actor.client.stats().malformed_messages + other.client.stats().malformed_messages, 0);
  EXPECT_EQ(table.settle().client.world()->level().shapes.size(), 1);
}

TEST(Levels, InputsMeantForTheOldOneMoveNobodyInTheNew) {
  Table table(flat_world());
  Actor& actor = table.settle({600ms});
  actor.client.set_input({.x = 100});
  table.run_for(1s);
  table.act([](GameRoom& room) { room.change_level(room.world()); });
  table.run_for(500ms);
  EXPECT_EQ(table.room->character(PlayerId{1})->state.position, Position{});
  table.run_for(2s);
  EXPECT_GT(actor.self().position.x, 5);
}

TEST(Levels, OneThatChangesAgainDuringItsDownloadEndsOnTheLast) {
  Level large{{{0, 0}}};
  for (int i = 0; i < 9'000; ++i) large.shapes.push_back(solid(i - 1, -1, i, 0));
  for (const Time wait : {20ms, 400ms, 5'000ms}) {
    Table table(corridor());
    Actor& actor = table.settle(mobile());
    table.act([&](GameRoom& room) { room.change_level(World(large)); });
    table.run_for(wait);
    table.act([&](GameRoom& room) { room.change_level(corridor()); });
    table.run_for(5s);
    EXPECT_EQ(actor.client.status(), ClientStatus::playing);
    EXPECT_EQ(actor.client.world()->level().shapes.size(), 2);
    EXPECT_EQ(actor.client.stats().malformed_messages, 0);
  }
}

TEST(Messages, ArriveOnceAndInOrderBothWaysOnAnAwfulLink) {
  Table table(flat_world());
  Actor& actor = table.settle(*link_named("awful"));
  table.each_line = [](GameRoom& room, const std::string& line) { room.broadcast(bytes_of(line.substr(7))); };
  std::string sent;
  std::string echoed;
  actor.after_frame = [&] {
    for (const std::vector<std::uint8_t>& message : actor.client.messages())
      echoed.append(message.begin(), message.end());
  };
  for (int i = 0; i < 100; ++i, table.run_for(50ms)) {
    const std::string text = std::to_string(i) + std::string(i == 50 ? 1'022 : 1, ' ');
    ASSERT_TRUE(actor.client.send(bytes_of(text)));
    sent += text;
  }
  table.run_for(10s);
  EXPECT_EQ(echoed, sent);
}

TEST(Messages, AreLimitedInSizeAndRate) {
  Table table(flat_world());
  EXPECT_FALSE(table.join().client.send(bytes_of("too soon")));
  Actor& actor = table.settle();
  EXPECT_THROW(actor.client.send({}), InputError);
  EXPECT_THROW(actor.client.send(bytes_of(std::string(1'025, 'x'))), InputError);
  int up = 0;
  int down = 0;
  while (actor.client.send(bytes_of("x"))) ++up;
  table.act([&](GameRoom& room) {
    while (room.send(actor.self().id, bytes_of("y"))) ++down;
  });
  EXPECT_EQ(std::pair(up, down), std::pair(40, 400));

  for (int i = 0; i < 1'000; ++i) actor.tap.inject(Channel::reliable, encode_to_game(bytes_of("z")));
  table.run_for(1s);
  EXPECT_EQ(actor.client.reason(), Reason::flooding);
}

// Over real sockets, since ENet discards what is queued for a peer that it is told to disconnect.
TEST(Messages, TheLastBeforeAKickStillArrives) {
  Script script;
  script.each_line = [](GameRoom& room, const std::string& line) {
    if (line == "join 1" && room.send(PlayerId{1}, bytes_of("too slow"))) room.kick(PlayerId{1});
  };
  UdpListener listener = listen_udp("127.0.0.1:0");
  Client client(connect_udp("127.0.0.1:" + std::to_string(listener.port)));
  Server server(flat_world(), std::move(listener.transport),
                {.make_game = [&](GameRoom& room) { return std::make_unique<ScriptedGame>(room, script); }});
  std::size_t received = 0;
  for (Time now{}; now < 10s && client.status() != ClientStatus::disconnected; now += 5ms) {
    server.update(now);
    client.update(now);
    received += client.messages().size();
    std::this_thread::sleep_for(1ms);
  }
  EXPECT_EQ(received, 1);
  EXPECT_EQ(client.reason(), Reason::kicked);
  EXPECT_EQ(script.log, "level; join 1; leave 1 kicked; ");
}

}  // namespace
}  // namespace foothold::test
