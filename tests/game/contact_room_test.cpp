// A game's hooks and calls in a room with contact.
#include <gtest/gtest.h>

#include <map>

#include "shared/net/protocol/control.hpp"
#include "tests/game/table.hpp"
#include "tests/game/witness.hpp"
#include "tests/support/busy_stage.hpp"
#include "tests/support/contact_arena.hpp"

namespace foothold::test {
namespace {

World bare_arena(int crates = 0) {
  return World(arena_level(crates), contact_settings(), busy_profiles(contact_settings()));
}

TEST(ContactGame, HooksSeeEachFinalTickOnceWithTheWholeRoomAtIt) {
  Table table(bare_arena(2));
  for (int i = 0; i < 3; ++i) table.settle(*link_named("awful")).play_as(Bot(i, BotProfile::twitchy));
  std::map<PlayerId, Tick> last;
  int late = 0;
  table.each_step = [&](GameRoom& room, const CharacterView& view) {
    ASSERT_EQ(std::exchange(last.try_emplace(view.id, view.tick - 1).first->second, view.tick),
              view.tick - 1);
    for (const PlayerId id : room.characters())
      ASSERT_EQ(room.character(id)->state, *table.truth(id, view.tick));
    ASSERT_EQ(room.crates().size(), 2);
    late += view.tick < room.tick() ? 1 : 0;
  };
  table.run_for(5s);
  EXPECT_EQ(last.size(), 3);
  EXPECT_GT(late, 10);
}

TEST(ContactGame, WhatAClientShowsAsExactIsTheServersWhateverTheGameDoes) {
  Table table(busy_arena(), {.abilities = busy_room_abilities(), .ai_characters = 3});
  Witness witness(table);
  for (int i = 0; i < 3; ++i) {
    Actor& actor = table.settle({}, {.abilities = busy_room_abilities(), .input_delay = 6});
    play_busily(actor, i);
    witness.watch(actor);
  }
  table.each_tick = [random = Random(1)](GameRoom& room) mutable {
    while (random.chance(0.3)) meddle(room, random);
  };
  table.run_for(6s);
  EXPECT_GT(witness.right, 1'000);
  EXPECT_EQ(witness.wrong, 0);
  for (const Actor& actor : table.actors()) EXPECT_EQ(actor.client.stats().desyncs, 0);
}

TEST(ContactGame, RoomDataThatNoDatagramHoldsReachesEveryClient) {
  Table table(bare_arena(), {.abilities = busy_room_abilities()});
  Actor& actor = table.settle(mobile(), {.abilities = busy_room_abilities()});
  RoomData data;
  Random random(1);
  for (unsigned char& byte : data.bytes) byte = static_cast<unsigned char>(random.next());
  table.act([&](GameRoom& room) { EXPECT_TRUE(room.set_room_data(0, data.bytes)); });
  actor.tap.on_receive = [](Channel channel, Bytes message) {
    const std::optional<ServerMessage> reliable =
        channel == Channel::reliable ? decode_server_message(message) : std::nullopt;
    const RoomChunk* const chunk = reliable ? std::get_if<RoomChunk>(&*reliable) : nullptr;
    EXPECT_FALSE(chunk != nullptr && chunk->is_keyframe);
    return true;
  };
  table.run_for(1s);
  EXPECT_EQ(table.room->room_data(), data);
  EXPECT_EQ(actor.client.room_data(), data);
  EXPECT_EQ(actor.client.stats().desyncs, 0);
  const Actor& newcomer = table.settle(mobile(), {.abilities = busy_room_abilities()});
  EXPECT_EQ(newcomer.client.room_data(), data);
}

TEST(ContactGame, RoomDataShowsAtOnceAndOnlyItsChangesAreSent) {
  Table table(bare_arena(), {.abilities = busy_room_abilities()});
  const Actor& actor = table.settle({}, {.abilities = busy_room_abilities()});
  const auto count = [](GameRoom& room) {
    RoomData data = room.room_data();
    std::fill(data.bytes.begin() + 8, data.bytes.end() - 1, 0x55);
    ++data.bytes.back();
    room.set_room_data(0, data.bytes);
  };
  table.act([&](GameRoom& room) {
    count(room);
    count(room);
  });
  table.run_for(1s);
  EXPECT_EQ(actor.client.room_data().bytes.back(), 2);

  const std::uint64_t before = actor.client.stats().traffic.bytes_received;
  table.each_tick = count;
  table.run_for(1s);
  EXPECT_LT(actor.client.stats().traffic.bytes_received - before, 6'000);
  EXPECT_EQ(actor.client.stats().desyncs, 0);
}

TEST(ContactGame, ACharacterCanBeCommandedAsItJoins) {
  Table table(bare_arena());
  table.each_line = [](GameRoom& room, const std::string& line) {
    if (line != "join 1") return;
    EXPECT_EQ(room.character(PlayerId{1})->state.position, at(3, 0));
    EXPECT_TRUE(room.teleport(PlayerId{1}, at(20, 0)));
    room.set_input(room.add_ai(at(20, 3)).value(), {.y = -kFullAxis, .jump = true});
  };
  const Actor& actor = table.settle(mobile());
  EXPECT_EQ(actor.self().position, (Point{20, 0}));
  ASSERT_EQ(actor.client.others().size(), 1);
  EXPECT_TRUE(is_ai(actor.client.others()[0].id));
  table.act([&](GameRoom& room) { room.kick(actor.client.others()[0].id); });
  table.run_for(1s);
  EXPECT_TRUE(actor.client.others().empty());
}

TEST(ContactGame, ALevelWithContactMayFollowOneWithoutAndKeepsTheGameState) {
  Table table(busy_world());
  Actor& actor = table.settle(mobile());
  const Actor& other = table.settle(mobile());
  const PlayerId id = actor.self().id;
  GameState game;
  game.bytes[5] = 9;
  table.act([&](GameRoom& room) {
    room.set_game_state(id, game);
    room.set_profile(id, ProfileId{1});
  });
  for (const int crates : {3, 1, 0, 2}) {
    table.act([&](GameRoom& room) { room.change_level(crates == 0 ? busy_world() : bare_arena(crates)); });
    table.run_for(3s);
    ASSERT_EQ(actor.client.status(), ClientStatus::playing);
    EXPECT_EQ(actor.client.objects().size(), crates);
    EXPECT_EQ(actor.self().game.bytes, game.bytes);
    EXPECT_EQ(other.other(id)->state.profile, ProfileId{1});
  }
  EXPECT_EQ(actor.client.stats().desyncs + actor.client.stats().malformed_messages, 0);
}

TEST(ContactGame, AViewerRewindsNothingAndAViewHidesNothing) {
  Table table(bare_arena(), {.view = Point{1, 1}});
  const Actor& viewer = table.settle(mobile());
  Actor& runner = table.settle(mobile());
  runner.client.set_input({.x = -kFullAxis});
  table.act([](GameRoom& room) { room.add_prop({.position = {20, 9}}); });
  table.run_for(700ms);
  table.act([&](GameRoom& room) {
    const std::vector<CharacterHit> hits = room.overlapping({at(0, 0), at(24, 9)}, viewer.self().id);
    ASSERT_EQ(hits.size(), 1);
    EXPECT_EQ(hits[0].position, room.character(runner.self().id)->state.position);
  });
  EXPECT_EQ(viewer.client.others().size(), 1);
  EXPECT_EQ(viewer.client.props().size(), 1);
}

TEST(ContactGame, PlayersAndAiTogetherAreAtMost64) {
  Table table(bare_arena(), {.room_size = 60, .ai_characters = 32});
  const Actor& actor = table.settle();
  table.act([](GameRoom& room) {
    for (int i = 0; i < 6; ++i) EXPECT_EQ(room.add_ai(at(4 + i, 12)).has_value(), i < 4);
  });
  table.run_for(200ms);
  EXPECT_EQ(actor.client.others().size(), 4);
}

TEST(ContactGame, APropRidesALiftThatAPlateDrives) {
  Table table(busy_arena());
  table.settle();  // It starts on the plate.
  table.run_for(1s);
  PropId prop{};
  table.act([&](GameRoom& room) { prop = room.add_prop({.position = {23, 6}}, PropBody{}).value(); });
  table.run_for(2s);
  EXPECT_NEAR(table.room->prop(prop)->position.y, 5, 0.05);
}

}  // namespace
}  // namespace foothold::test
