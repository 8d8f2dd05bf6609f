// Joining, rooms, leaving and coming back.
#include <gtest/gtest.h>

#include "foothold/error.hpp"
#include "shared/net/protocol/control.hpp"
#include "tests/support/meddler.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

Reason refusal_of(Stage& stage, Actor& actor) {
  EXPECT_TRUE(stage.run_until([&] { return actor.client.status() == ClientStatus::disconnected; }, 5s));
  return actor.client.reason();
}

std::string rooms_of(Stage& stage) {
  std::string text;
  for (const RoomInfo& room : stage.server().stats().rooms)
    text += room.name + ":" + std::to_string(room.players) + "+" + std::to_string(room.waiting) + " ";
  return text;
}

TEST(Joining, AClientPlaysTheServersWorldWhateverItKnew) {
  Settings settings;
  settings.run.speed = 3;
  Stage stage(flat_world(settings));
  Actor& actor = stage.settle({}, {.known_world = flat_world()});
  EXPECT_EQ(actor.client.world()->settings().run.speed, 3);
}

TEST(Joining, ALargeLevelArrivesOverABadLinkAndAKnownOneIsNotSent) {
  const World world(scattered_level(25'000));
  Stage stage(world);
  const Actor& newcomer = stage.settle(*link_named("awful"));
  const Actor& regular = stage.settle({}, {.known_world = world});
  EXPECT_EQ(newcomer.client.world()->level().shapes.size(), 25'000);
  EXPECT_GT(newcomer.client.stats().traffic.bytes_received, 250'000);
  EXPECT_LT(regular.client.stats().traffic.bytes_received, 20'000);
}

TEST(Joining, ADownloadMayOutlastSixteenBitsOfTicks) {
  MemoryNetwork network;
  Server server(World(scattered_level(60'000), {.tick_rate = 240}), network.server());
  Client client(network.client());
  Time now{};
  for (Time next_frame{}; client.self() == nullptr && now < 10min; now += 4ms) {
    server.update(now);
    if (now < next_frame) continue;
    client.update(now);
    // After a quick start, its slowness keeps the window small.
    if (client.world() == nullptr && client.download_progress() > 0.1) next_frame = now + 9s;
  }
  ASSERT_NE(client.self(), nullptr);
  EXPECT_GT(server.stats().ticks, 33'000);
  EXPECT_NEAR(static_cast<double>(client.self()->tick.count), static_cast<double>(server.stats().ticks), 10);
}

TEST(Joining, WithNoServerItSaysUnreachableWithinFiveSeconds) {
  Stage stage(flat_world());
  stage.stop_server();
  EXPECT_EQ(refusal_of(stage, stage.join()), Reason::unreachable);
}

TEST(Joining, AFullServerAndAFullRoomSaySo) {
  Stage stage(flat_world(), {.room_size = 1, .max_players = 2});
  stage.settle({}, {.room = "duel"});
  EXPECT_EQ(refusal_of(stage, stage.join({}, {.room = "duel"})), Reason::room_full);
  const Actor& second = stage.settle();
  EXPECT_EQ(refusal_of(stage, stage.join()), Reason::server_full);
  EXPECT_EQ(stage.server().stats().refusals,
            (std::map<Reason, std::uint64_t>{{Reason::server_full, 1}, {Reason::room_full, 1}}));
  stage.leave(second);
  EXPECT_EQ(stage.settle().client.status(), ClientStatus::playing);
}

TEST(Joining, AnotherProtocolVersionIsToldSo) {
  Stage stage(flat_world());
  Actor& actor = stage.join();
  actor.tap.on_send = [&](Channel channel, Bytes) {
    actor.tap.inject(channel, encode(Hello{kProtocolVersion + 1}));
    return false;
  };
  EXPECT_EQ(refusal_of(stage, actor), Reason::wrong_version);
}

TEST(Joining, OptionsOutOfRangeAndALevelWithoutASpawnAreRefused) {
  MemoryNetwork network;
  EXPECT_THROW(Server(flat_world(), network.server(), {.room_size = 257}), InputError);
  EXPECT_THROW(Server(flat_world(), network.server(), {.grace = 251ms}), InputError);
  EXPECT_THROW(Server(flat_world(), nullptr), InputError);
  EXPECT_THROW(Server(World(Level{}), network.server()), InputError);
  EXPECT_THROW(Client(network.client(), {.room = std::string(65, 'x')}), InputError);
}

TEST(Rooms, TheyAreMadeOnDemandKeptApartAndRemovedWhenEmpty) {
  Stage stage(flat_world(), {.room_size = 2});
  const Actor& host = stage.settle({}, {.room = "ours"});
  const Actor& first = stage.settle();
  stage.settle();
  const Actor& third = stage.settle();
  const Actor& friend_of_host = stage.settle({}, {.room = "ours"});
  EXPECT_EQ(rooms_of(stage), "ours:2+0 room-2:2+0 room-3:1+0 ");
  EXPECT_EQ(first.client.room(), "room-2");
  ASSERT_EQ(host.client.others().size(), 1);
  EXPECT_EQ(host.client.others()[0].id, friend_of_host.self().id);
  EXPECT_TRUE(third.client.others().empty());

  for (const Actor* actor : {&host, &friend_of_host, &third}) stage.leave(*actor);
  stage.run_for(100ms);
  EXPECT_EQ(rooms_of(stage), "room-2:2+0 ");
}

TEST(Rooms, SharingThemAmongThreadsChangesNothing) {
  const auto play = [](int threads, bool with_game) {
    ServerOptions options{.room_size = 2, .threads = threads};
    if (with_game) options.make_game = Meddler::make;
    Stage stage(playground(), options);
    for (std::uint64_t seed = 0; seed < 14; ++seed)
      stage.join(*link_named("mobile")).play_as(Bot(seed, BotProfile::twitchy));
    stage.run_for(3s);
    stage.leave(stage.actors().front());
    stage.leave(stage.actors().front());
    stage.run_for(2s);
    std::vector<CharacterState> states;
    for (Actor& actor : stage.actors()) {
      EXPECT_TRUE(with_game || stage.agrees(actor));
      states.push_back(actor.self().state);
    }
    return states;
  };
  for (const bool with_game : {false, true}) EXPECT_EQ(play(3, with_game), play(1, with_game));
}

TEST(Resuming, AChangeOfAddressKeepsTheCharacterEvenOnAFullServer) {
  Stage stage(flat_world(), {.max_players = 2});
  Actor& actor = stage.settle({.rtt = 100ms});
  const Actor& onlooker = stage.settle();
  const PlayerId id = actor.self().id;
  actor.client.set_input({100, 0});
  stage.run_for(1s);
  actor.client.set_input({});
  stage.run_for(1s);
  const Position place = actor.self().state.position;

  actor.after_frame = [&] { ASSERT_NE(actor.client.self(), nullptr); };
  actor.tap.cut();
  ASSERT_TRUE(stage.run_until([&] { return actor.client.status() == ClientStatus::reconnecting; }, 4s));
  ASSERT_TRUE(stage.run_until([&] { return actor.client.status() == ClientStatus::playing; }, 1s));
  EXPECT_EQ(actor.self().id, id);
  EXPECT_EQ(actor.self().state.position, place);
  EXPECT_EQ(stage.server().stats().resumes, 1);
  EXPECT_EQ(onlooker.count(ClientEvent::Kind::left_room, id), 0);
}

TEST(Resuming, AHelloThatComesLateOnAnEarlierConnectionTakesNoSeat) {
  Stage stage(flat_world());
  Actor& actor = stage.settle();
  const std::unique_ptr<Transport> slow = stage.network().client();
  const PeerId earlier = slow->dial(stage.now());
  actor.tap.cut();
  ASSERT_TRUE(stage.run_until([&] { return stage.server().stats().resumes == 1; }, 4s));
  slow->send(earlier, Channel::reliable, encode(Hello{.ticket = actor.client.ticket()}));
  stage.run_for(1s);
  EXPECT_EQ(actor.client.status(), ClientStatus::playing);
  EXPECT_EQ(stage.server().stats().refusals, (std::map<Reason, std::uint64_t>{{Reason::replaced, 1}}));
}

TEST(Resuming, ALostPlayersSeatIsKeptForItsTicketUntilTheTimeIsUp) {
  Stage stage(flat_world(), {.max_players = 1});
  const auto lose = [&](Actor& actor) {
    actor.link.stall_until(stage.now() + 1h);
    const std::optional<Time> took =
        stage.run_until([&] { return actor.client.status() == ClientStatus::disconnected; }, 20s);
    EXPECT_TRUE(took > 14'900ms && took < 15'100ms);
    EXPECT_EQ(actor.client.reason(), Reason::timed_out);
  };
  Actor& first = stage.settle();
  const std::string ticket = first.client.ticket();
  lose(first);
  stage.run_for(25s);
  EXPECT_EQ(rooms_of(stage), "room-1:0+1 ");
  EXPECT_EQ(refusal_of(stage, stage.join()), Reason::server_full);
  EXPECT_EQ(refusal_of(stage, stage.join({}, {.ticket = ticket.substr(0, ticket.size() - 1) + "!"})),
            Reason::resume_failed);

  Actor& second = stage.settle({}, {.ticket = ticket});
  EXPECT_EQ(second.self().id, first.self().id);
  lose(second);
  stage.run_for(31s);
  EXPECT_EQ(rooms_of(stage), "");
  EXPECT_EQ(refusal_of(stage, stage.join({}, {.ticket = ticket})), Reason::resume_failed);
}

TEST(Resuming, ASuspendedClientHandsItsCharacterToANewOne) {
  Stage stage(flat_world());
  Actor& first = stage.settle();
  first.client.suspend();
  stage.run_for(1s);
  EXPECT_EQ(first.client.status(), ClientStatus::disconnected);
  EXPECT_EQ(stage.settle({}, {.ticket = first.client.ticket()}).self().id, first.self().id);
}

TEST(Resuming, AnOfflineGameSurvivesALongPauseWhicheverSideWakesFirst) {
  for (const Time pause : {60'000ms, 60'017ms}) {
    for (const Time client_later : {-5ms, 5ms}) {
      Stage stage(flat_world());
      Actor& actor = stage.settle();
      stage.run_for(pause - 60s);
      stage.pause_server(pause);
      actor.next_frame = stage.now() + pause + client_later;
      stage.run_for(pause + 1s);
      EXPECT_EQ(actor.client.status(), ClientStatus::playing);
      EXPECT_TRUE(stage.server().stats().refusals.empty());
    }
  }
}

TEST(Stopping, DrainingRefusesNewcomersAndTellsTheOthersWhoPlayOn) {
  Stage stage(flat_world());
  Actor& actor = stage.settle();
  EXPECT_FALSE(actor.client.draining());
  stage.server().drain();
  EXPECT_EQ(refusal_of(stage, stage.join()), Reason::draining);
  actor.tap.cut();
  stage.run_for(5s);
  EXPECT_TRUE(actor.client.draining());
  EXPECT_EQ(actor.client.status(), ClientStatus::playing);
  stage.stop_server();
  EXPECT_EQ(refusal_of(stage, actor), Reason::shut_down);
}

}  // namespace
}  // namespace foothold::test
