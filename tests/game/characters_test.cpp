// What a game does to characters online: abilities, aim, commands and AI.
#include "shared/net/protocol/input_packet.hpp"
#include "tests/game/table.hpp"
#include "tests/game/witness.hpp"
#include "tests/support/busy_stage.hpp"
#include "tests/support/meddler.hpp"
#include "tests/support/seeds.hpp"

namespace foothold::test {
namespace {

using Kind = ClientEvent::Kind;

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

TEST(Abilities, ARoomWithoutAGameIgnoresItsButtonsEvenFromAClientThatSendsThem) {
  Stage stage(flat_world());
  Actor& honest = stage.settle();
  Actor& rogue = stage.settle();
  honest.client.set_input({.x = 100, .buttons = 5, .aim = 9});
  rogue.tap.on_send = [&](Channel, Bytes message) {
    InputPacket packet;
    EXPECT_TRUE(decode(message, rogue.self().tick, packet));
    for (Input& input : packet.inputs) input.buttons = 1;
    Buffer changed;
    encode(packet, changed);
    rogue.tap.inject(Channel::unreliable, changed);
    return false;
  };
  stage.run_for(2s);
  for (Actor* actor : {&honest, &rogue})
    EXPECT_EQ(actor->client.stats().desyncs + actor->client.stats().corrections, 0);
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

// The manual quotes what this prints.
TEST(Commands, AreFeltARoundTripAndMoreAfterThePress) {
  for (const auto& [name, most] : {std::pair{"lan", 60ms}, {"cable", 160ms}, {"mobile", 250ms}}) {
    const Link link = *link_named(name);
    Table table(flat_world());
    table.each_step = [](GameRoom& room, const CharacterView& character) {
      if (character.pressed != 0) room.launch(character.id, speed(0, 8));
    };
    Actor& actor = table.settle(link);
    constexpr int kPresses = 100;
    Time total{};
    Time longest{};
    for (int press = 0; press < kPresses; ++press) {
      actor.client.set_input({.buttons = 1});
      const Time took = table.run_until([&] { return !actor.self().state.grounded; }, 1s).value_or(1h);
      total += took;
      longest = std::max(longest, took);
      actor.client.set_input({});
      table.run_for(1s + 1ms * press);
    }
    std::printf("%s: felt after %d ms, and %d at most\n", name, static_cast<int>(total / kPresses / 1ms),
                static_cast<int>(longest / 1ms));
    EXPECT_GT(total / kPresses, link.rtt);
    EXPECT_LT(total / kPresses, most);
  }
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

}  // namespace
}  // namespace foothold::test
