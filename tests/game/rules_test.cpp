// Abilities online, hooks, commands, switches, levels and messages.
#include <map>
#include <stdexcept>
#include <thread>

#include "foothold/encryption.hpp"
#include "foothold/files.hpp"
#include "foothold/udp.hpp"
#include "shared/protocol/control.hpp"
#include "tests/game/table.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/meddler.hpp"
#include "tests/support/seeds.hpp"

namespace foothold::test {
namespace {

using Kind = ClientEvent::Kind;

World busy_world() { return World(builtin_level(), {}, busy_profiles()); }

void play_busily(Actor& actor, std::uint64_t seed) {
  actor.script = [player = BusyPlayer(seed)](const PlayerView&) mutable { return player.next(); };
}

/// Every tick that a client shows as exact must be the server's own, game state and all.
class Witness {
 public:
  explicit Witness(Table& table) {
    table.each_step = [this](GameRoom&, const CharacterView& view) {
      truth_[{view.id, view.tick.count}] = hash_of(view.state, view.game);
    };
  }

  void watch(Actor& actor) {
    actor.after_frame = [this, &actor] {
      for (const PlayerView& view : actor.client.others()) {
        const auto known = truth_.find({view.id, view.tick.count});
        if (!view.exact || known == truth_.end()) continue;
        ++(known->second == hash_of(view.state, view.game) ? right : wrong);
      }
    };
  }

  int right = 0;
  int wrong = 0;

 private:
  std::map<std::pair<PlayerId, std::int64_t>, std::uint64_t> truth_;
};

TEST(Abilities, ArePredictedAndReplayedExactlyOnMobile) {
  Table table(busy_world(), {.abilities = busy_abilities()});
  Witness witness(table);
  for (int i = 0; i < 4; ++i) {
    Actor& actor = table.settle(mobile(), {.abilities = busy_abilities()});
    play_busily(actor, i);
    witness.watch(actor);
  }
  table.run_for(40s);

  for (Actor& actor : table.actors()) {
    EXPECT_EQ(actor.client.stats().desyncs, 0);
    EXPECT_LE(actor.client.stats().corrections, 1);
    EXPECT_GT(actor.self().game.as<BusyState>().shots, 3);
  }
  EXPECT_GT(witness.right, 20'000);
  EXPECT_EQ(witness.wrong, 0);
  const PlayerId first = table.actors().front().self().id;
  const auto shots = std::count_if(table.events.begin(), table.events.end(), [&](const auto& each) {
    return each.first == first && each.second.type == EventType::game;
  });
  EXPECT_NEAR(table.actors().front().count(Kind::happened, first, EventType::game), static_cast<int>(shots),
              1);
}

TEST(Abilities, WorkWithoutHooksAndOneThatIsNotPureIsCaught) {
  const auto counting = [](int step) {
    return Abilities{"v1", [step](AbilityTick& tick) { tick.own<std::int32_t>() += step; }};
  };
  Stage stage(flat_world(), {.abilities = counting(1)});
  Actor& honest = stage.settle({}, {.abilities = counting(1)});
  Actor& wrong = stage.settle({}, {.abilities = counting(2)});
  EXPECT_GT(honest.self().game.as<std::int32_t>(), 200);
  EXPECT_EQ(honest.client.stats().corrections + honest.client.stats().desyncs, 0);
  EXPECT_GT(wrong.client.stats().desyncs, 0);
}

TEST(Abilities, AnotherVersionIsRefusedWithItsReason) {
  Stage stage(flat_world(), {.abilities = {"v2"}});
  for (const char* version : {"", "v1"}) {
    Actor& actor = stage.join({}, {.abilities = {version}});
    stage.run_for(1s);
    EXPECT_EQ(actor.client.reason(), Reason::wrong_game);
  }
  EXPECT_EQ(stage.settle({}, {.abilities = {"v2"}}).client.status(), ClientStatus::playing);
  EXPECT_THROW(stage.join({}, {.abilities = {std::string(65, 'v')}}), InputError);
}

TEST(Aim, ATapKeepsItsOwnAndIdleAimingReachesOnlyTheScreen) {
  Table table(flat_world());
  std::vector<Input> presses;
  std::uint16_t ticks_aim = 0;
  table.each_step = [&](GameRoom&, const CharacterView& view) {
    if (view.pressed != 0) presses.push_back(view.input);
    if (view.id == PlayerId{1}) ticks_aim = view.input.aim;
  };
  Actor& aimer = table.settle();
  Actor& watcher = table.settle();
  aimer.client.set_input({.aim = 0x4000});
  table.run_for(1s);
  EXPECT_EQ(watcher.other(aimer.self().id)->aim, 0x4000);
  EXPECT_EQ(ticks_aim, 0);

  aimer.client.set_input({.buttons = 0x8000, .aim = 12'345});
  aimer.client.set_input({.aim = 0x8000});
  table.run_for(1s);
  ASSERT_EQ(presses.size(), 1);
  EXPECT_EQ(presses[0], (Input{.buttons = 0x8000, .aim = 12'345}));
}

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

TEST(Commands, ActAtOnceAndCostTheOwnerACorrectionButNoDesync) {
  Table table(World({{{0, 0}}, {solid(-99, -1, 99, 0)}}, {}, busy_profiles()));
  Actor& actor = table.settle(mobile());
  Actor& watcher = table.settle(mobile());
  const PlayerId id = actor.self().id;
  table.act([&](GameRoom& room) {
    EXPECT_FALSE(room.teleport(id, at(0, -0.6)));
    EXPECT_FALSE(room.teleport(PlayerId{77}, at(1, 0)));
    EXPECT_FALSE(room.set_profile(id, ProfileId{4}));
    EXPECT_TRUE(room.teleport(id, at(2, 0)) && room.set_spawn(id, at(-5, 0)) &&
                room.set_profile(id, ProfileId{1}));
    EXPECT_EQ(room.character(id)->body, (Area{at(1.75, 0), at(2.25, 0.5)}));
  });
  actor.after_frame = [&] {
    EXPECT_TRUE(actor.self().position.x == 0 || actor.self().position.x == 2) << "it must snap";
  };
  table.run_for(1s);
  actor.after_frame = {};
  EXPECT_EQ(watcher.other(id)->position, (Point{2, 0}));
  EXPECT_EQ(watcher.count(Kind::happened, id, EventType::teleported), 1);
  EXPECT_EQ(actor.count(Kind::happened, id, EventType::teleported), 1);
  EXPECT_EQ(actor.self().state.profile, ProfileId{1});

  table.act([&](GameRoom& room) { room.respawn(id); });
  table.run_for(1s);
  EXPECT_EQ(actor.self().position, (Point{-5, 0}));
  EXPECT_EQ(actor.client.stats().corrections, 2);
  EXPECT_EQ(actor.client.stats().desyncs + watcher.client.stats().desyncs, 0);
}

TEST(Commands, AFreezeHoldsInTheAirAndItsEndIsPredicted) {
  Table table(flat_world());
  Actor& actor = table.settle(mobile());
  actor.client.set_input({.x = 100});
  table.act([&](GameRoom& room) {
    room.teleport(actor.self().id, at(0, 5));
    room.freeze(actor.self().id, room.tick() + 120);
  });
  table.run_for(1'500ms);
  EXPECT_EQ(actor.self().position, (Point{0, 5}));
  const std::uint64_t corrections = actor.client.stats().corrections;
  table.run_for(2s);
  EXPECT_GT(actor.self().position.x, 5);
  EXPECT_EQ(actor.client.stats().corrections, corrections);
}

/// Jumps once a second.
void hop(Actor& actor) {
  actor.script = [](const PlayerView& self) { return Input{.jump = self.tick.count % 60 < 5}; };
}

int count_true(const Table& table, PlayerId id, EventType type) {
  return static_cast<int>(std::count_if(table.events.begin(), table.events.end(), [&](const auto& each) {
    return each.first == id && each.second.type == type;
  }));
}

TEST(Commands, OnEveryTickFromTheFirstTheyLoseNoEvent) {
  for (const int bytes_changed : {0, 4, 128}) {
    SCOPED_TRACE(bytes_changed);
    Table table(flat_world());
    table.each_tick = [&](GameRoom& room) {
      GameState game;
      game.bytes.fill(1);
      std::fill_n(game.bytes.rbegin(), bytes_changed, room.tick().count % 250);
      room.set_game_state(PlayerId{1}, game);
    };
    Actor& actor = table.settle(mobile());
    Actor& watcher = table.settle(mobile());
    hop(actor);
    table.run_for(10s);
    actor.script = {};
    if (bytes_changed < 128) table.act([](GameRoom& room) { room.respawn(PlayerId{1}); });
    table.run_for(1s);

    const int jumps = count_true(table, PlayerId{1}, EventType::jumped);
    EXPECT_GE(jumps, 10);
    EXPECT_EQ(actor.count(Kind::happened, PlayerId{1}, EventType::jumped), jumps);
    EXPECT_EQ(actor.count(Kind::cancelled, PlayerId{1}, EventType::jumped), 0);
    EXPECT_EQ(actor.client.stats().desyncs, 0);
    if (bytes_changed == 128) continue;  // That is too much to list, so states are sent instead.
    EXPECT_EQ(actor.count(Kind::happened, PlayerId{1}, EventType::respawned), 1);
    EXPECT_EQ(watcher.count(Kind::happened, PlayerId{1}, EventType::jumped), jumps);
  }
}

TEST(Commands, TheOwnersDoNotKeepANewcomerOutOfAFullSnapshot) {
  Table table(flat_world(), {.snapshot_bytes = 800});
  Actor& actor = table.settle(mobile());
  GameState game;
  table.each_tick = [&](GameRoom& room) {
    std::fill_n(game.bytes.begin(), 96, 1 + room.tick().count / 10 % 250);
    room.set_game_state(PlayerId{1}, game);
    room.add_prop({});
    for (std::uint32_t id = 1; id < 200; ++id)
      room.set_prop({PropId{id}, {static_cast<double>(room.tick().count % 9), 3}});
  };
  table.run_for(3s);
  table.act([&](GameRoom& room) { room.set_game_state(room.add_ai(at(1, 0)).value(), game); });
  EXPECT_TRUE(table.run_until([&] { return !actor.client.others().empty(); }, 1'500ms));
}

TEST(Commands, LettingGoDoesNotStopAPlayerWhoseInputIsLate) {
  Table table(flat_world());
  Actor& actor = table.settle();
  actor.client.set_input({.x = 100});
  table.run_for(1s);
  actor.link.stall_until(table.now() + 130ms);
  table.run_for(110ms);
  table.act([](GameRoom& room) {
    ASSERT_LT(room.character(PlayerId{1})->tick, room.tick() - 2);
    room.freeze(PlayerId{1}, room.tick());
  });
  table.run_for(1s);
  EXPECT_EQ(actor.client.stats().corrections, 0);
}

TEST(Commands, AFrozenPlayerPressesNothing) {
  Table table(flat_world());
  Actor& actor = table.settle();
  table.act([](GameRoom& room) { room.freeze(PlayerId{1}, room.tick() + 999); });
  table.each_step = [](GameRoom&, const CharacterView& view) { EXPECT_EQ(view.pressed, 0); };
  actor.client.set_input({.buttons = 1});
  table.run_for(1s);
  EXPECT_EQ(table.room->character(PlayerId{1})->input.buttons, 1);
}

TEST(Commands, WhateverAGameDoesNobodyDesyncsAndAllComeToAgree) {
  for_each_seed(6, [](std::uint64_t seed) {
    ServerOptions options{.snapshot_bytes = seed % 2 == 0 ? 800 : 1'120, .abilities = busy_abilities()};
    if (seed % 3 == 0) options.view = Point{30, 20};
    Table table(busy_world(), options, seed);
    Witness witness(table);
    Random random(seed);
    for (const char* link : {"cable", "wifi", "mobile", "awful"}) {
      Actor& actor = table.settle(*link_named(link), {.abilities = busy_abilities()});
      play_busily(actor, seed);
      witness.watch(actor);
      actor.tap.on_receive = [&](Channel channel, Bytes message) {
        EXPECT_TRUE(channel == Channel::reliable ||
                    static_cast<int>(message.size()) <= options.snapshot_bytes);
        return true;
      };
    }
    table.each_tick = [&](GameRoom& room) {
      while (random.chance(seed % 4 == 0 ? 0.7 : 0.2)) meddle(room, random);
      if (random.chance(0.001)) room.change_level(random.chance(0.5) ? busy_world() : World(builtin_level()));
    };
    table.run_for(20s);
    table.each_tick = {};
    for (Actor& actor : table.actors()) actor.link.set_link({50ms});
    table.run_for(5s);

    for (Actor& actor : table.actors()) {
      EXPECT_EQ(actor.client.status(), ClientStatus::playing);
      EXPECT_EQ(actor.client.stats().desyncs + actor.client.stats().malformed_messages, 0);
      EXPECT_TRUE(table.agrees(actor));
    }
    EXPECT_GT(witness.right, 2'000);
    EXPECT_EQ(witness.wrong, 0);
  });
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

TEST(Ai, PatrolsByItsEdgeProbesAndIsSeenLikeAnyone) {
  Table table(World({{{0, 0}}, {solid(-9, -1, 9, 0), solid(2, 3, 6, 4)}}), {.ai_characters = 1});
  Actor& actor = table.settle(mobile());
  PlayerId guard{};
  table.act([&](GameRoom& room) {
    EXPECT_FALSE(room.add_ai(at(4, 3)));
    guard = room.add_ai(at(4, 4)).value();
    EXPECT_FALSE(room.add_ai(at(0, 0)));
    EXPECT_FALSE(room.set_input(actor.self().id, {}));
    room.set_input(guard, {.x = 30});
  });
  int turns = 0;
  table.each_step = [&](GameRoom& room, const CharacterView& view) {
    if (view.id != guard || static_cast<int>(view.ground.edge) * view.input.x <= 0) return;
    room.set_input(guard, {.x = static_cast<std::int8_t>(-view.input.x)});
    ++turns;
  };
  table.run_for(10s);
  EXPECT_GE(turns, 4);
  EXPECT_TRUE(is_ai(guard));
  EXPECT_EQ(actor.other(guard)->position.y, 4);
  EXPECT_EQ(table.server().players(), 1);

  table.act([&](GameRoom& room) { room.kick(guard); });
  table.run_for(1s);
  EXPECT_EQ(actor.count(Kind::left_room, guard), 1);
}

TEST(Ai, KickingOneTwiceRemovesNoOther) {
  Table table(World({{{0, 0}}, {solid(-9, -1, 9, 0)}, {{"pen", {4, 0}, {5, 1}}}}));
  table.settle();
  std::vector<PlayerId> pair;
  table.act([&](GameRoom& room) { pair = {*room.add_ai(at(2, 0)), *room.add_ai(at(4, 0))}; });
  table.run_for(100ms);
  table.each_line = [](GameRoom& room, const std::string& line) {
    if (line == "ai exits pen") room.add_ai(at(-3, 0));
  };
  table.act([&](GameRoom& room) {
    for (const int index : {0, 1, 0}) room.kick(pair[index]);
  });
  EXPECT_EQ(table.room->characters().size(), 2);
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

TEST(OwnTransport, TakesTokensAndEncryption) {
  const TokenKey key{1, 2, 3};
  MemoryNetwork network;
  Server server(flat_world(), encrypt_server(network.server(), {key}));
  const TokenClaims claims{.player = PlayerId{42}, .expires = std::chrono::system_clock::now() + 1h};
  Client holder(encrypt_client(network.client(), issue_token(key, claims)));
  Client stranger(encrypt_client(network.client()));
  for (Time now{}; now < 2s; now += 10ms) {
    server.update(now);
    holder.update(now);
    stranger.update(now);
  }
  EXPECT_EQ(holder.self()->id, PlayerId{42});
  EXPECT_EQ(stranger.reason(), Reason::token_required);
}

TEST(Prediction, SwitchedOffTheOwnCharacterIsShownAsTheOthersSeeIt) {
  Stage stage(flat_world());
  Actor& actor = stage.settle({200ms});
  Actor& watcher = stage.settle({200ms});
  actor.client.set_input({.x = 100});
  stage.run_for(2s);
  const auto gap = [&] { return actor.self().position.x - watcher.other(actor.self().id)->position.x; };
  EXPECT_GT(gap(), 1.4);
  EXPECT_NEAR(actor.self().position.x - actor.client.confirmed_position()->x, 1.6, 0.4);
  actor.client.set_prediction(false);
  stage.run_for(100ms);
  EXPECT_NEAR(gap(), 0, 0.25);
}

}  // namespace
}  // namespace foothold::test
