// What a server and a client record of a room with contact.
#include "server/internals.hpp"
#include "tests/replay/wild_game.hpp"
#include "tests/support/contact_arena.hpp"

namespace foothold::test {
namespace {

World arena_with_crates() {
  return World(arena_level(3), contact_settings(), busy_profiles(contact_settings()));
}

std::map<Explanation::Cause, int> causes_in(const std::string& file) {
  std::map<Explanation::Cause, int> causes;
  for (const Explanation& each : Replay(file).explain()) ++causes[each.cause];
  return causes;
}

TEST(OnlineRoom, BothFilesHaveWhatTheGameSaw) {
  for (const World& second : {arena_with_crates(), busy_world()}) {
    const Shelf server;
    const Shelf client;
    const Hashes truth =
        play_a_wild_game(server, client, busy_arena(), second, busy_room_abilities(), 5s, 0.1);
    Replay by_server(server.file(), busy_room_abilities());
    EXPECT_GT(truth.size(), 1'000U);
    EXPECT_TRUE(hashes_in(by_server) == truth);
    EXPECT_FALSE(by_server.verify());

    Replay by_client(client.file(), busy_room_abilities());
    EXPECT_FALSE(by_client.verify());
    const std::map<Explanation::Cause, int> causes = causes_in(client.file());
    EXPECT_GT(causes.at(Explanation::Cause::server_push), 10);
    EXPECT_FALSE(causes.contains(Explanation::Cause::not_deterministic));
    if (!second.settings().contact.enabled) continue;
    const Hashes confirmed = hashes_in(by_client);
    EXPECT_GT(confirmed.size(), truth.size() * 3 / 4);
    EXPECT_TRUE(std::includes(truth.begin(), truth.end(), confirmed.begin(), confirmed.end()));
  }
}

TEST(OnlineRoom, ItsFileSaysWhoLeftAndGoesOnInAnother) {
  const Shelf shelf;
  {
    Table table(arena_with_crates(), {.recorder = shelf.recorder()});
    table.settle(mobile()).play_as(Bot(1, BotProfile::standard));
    table.leave(table.settle(mobile()));
    table.act([](GameRoom& room) { room.switch_shape(ShapeId{4}, false); });
    table.run_for(1s);
    ServerInternals::of(table.server()).rules.long_recording = 0;
    table.run_for(100ms);
    ServerInternals::of(table.server()).rules.long_recording = SIZE_MAX;
    table.run_for(10s);
  }
  ASSERT_EQ(shelf.files().size(), 2U);
  EXPECT_THAT(run_foothold({"replay", "info", shelf.files()[0]}).output, HasSubstr("gone: left"));
  Replay first(shelf.files()[0]);
  Replay second(shelf.files()[1]);
  EXPECT_EQ(second.info().first, first.info().last + 1);
  EXPECT_FALSE(second.switches()->is_on(ShapeId{4}, second.tick()));
  EXPECT_FALSE(first.verify() || second.verify());
}

/// A recording player stands still on a floor, with another right beside it.
class Neighbours : public testing::Test {
 protected:
  static constexpr Tick kDeed{400};

  void start(const Abilities& server = {}, const Abilities& client = {}) {
    table_ = std::make_unique<Table>(
        World({.spawns = {{0, 0}, {-0.5, 0}}, .shapes = {solid(-90, -9, 90, -8), solid(-90, -1, 90, 0)}},
              contact_settings()),
        ServerOptions{.abilities = server});
    own_ = &table_->settle({.rtt = 100ms}, {.abilities = client, .recorder = shelf_.recorder()});
    other_ = &table_->settle({.rtt = 100ms}, {.abilities = server});
  }

  std::vector<Explanation> finish() {
    table_->run_for(8s);
    stats_ = own_->client.stats();
    table_.reset();
    return Replay(shelf_.file()).explain();
  }

  Shelf shelf_;
  std::unique_ptr<Table> table_;
  Actor* own_ = nullptr;
  Actor* other_ = nullptr;
  ClientStats stats_;
};

TEST_F(Neighbours, AShoveIsBlamedOnTheOthersInput) {
  start();
  const PlayerId shover = other_->self().id;
  other_->script = [](const PlayerView& view) {
    return view.tick >= kDeed ? Input{.x = kFullAxis} : Input{};
  };
  Tick pressed{};
  table_->each_step = [&](GameRoom&, const CharacterView& view) {
    if (view.input.x != 0 && pressed == Tick{}) pressed = view.tick;
  };
  const std::vector<Explanation> all = finish();
  ASSERT_EQ(all.size(), 1U);
  EXPECT_EQ(stats_.corrections, 1U);
  EXPECT_EQ(all[0].cause, Explanation::Cause::other_input);
  EXPECT_EQ(all[0].other, shover);
  EXPECT_EQ(all[0].other_tick, pressed);
  EXPECT_EQ(all[0].guessed_input, Input{});
  EXPECT_EQ(all[0].actual_input, Input{.x = kFullAxis});
  EXPECT_THAT(run_foothold({"replay", "explain", shelf_.file()}).output,
              HasSubstr("correction 1: another player's input"));

  const std::string scenario = Replay(shelf_.file()).scenario(0);
  EXPECT_THAT(scenario, HasSubstr("expect"));
  const Outcome outcome = run_foothold({"sim", shelf_.write("moment.json", scenario)});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST_F(Neighbours, AFloorThatGoesIsBlamedOnItsSwitch) {
  start();
  table_->each_tick = [](GameRoom& room) {
    if (room.tick() + 1 == kDeed) room.switch_shape(ShapeId{1}, false);
  };
  const std::vector<Explanation> all = finish();
  ASSERT_EQ(all.size(), 1U);
  EXPECT_EQ(all[0].cause, Explanation::Cause::shape_changed);
  EXPECT_EQ(all[0].tick, kDeed);
  EXPECT_FALSE(Replay(shelf_.file()).verify());
}

TEST_F(Neighbours, CodeThatDiffersOnTheServerIsADesync) {
  const auto counter = [](int step) {
    return Abilities{.version = "same", .room_tick = [step](RoomTick& room) {
                       if (room.tick() == kDeed) room.own<std::int32_t>() += step;
                     }};
  };
  start(counter(1), counter(2));
  const std::vector<Explanation> all = finish();
  ASSERT_EQ(all.size(), 1U);
  EXPECT_EQ(stats_.desyncs, 1U);
  EXPECT_EQ(all[0].cause, Explanation::Cause::not_deterministic);
  EXPECT_LT(all[0].right_until, kDeed);
  EXPECT_GE(all[0].tick, kDeed);
  EXPECT_FALSE(Replay(shelf_.file(), counter(2)).verify()) << "the ticks that went wrong are left out";
}

// Never make this file again.
TEST(Samples, ARoomWithContactStillOpensAndPlays) {
  Replay replay(sample("contact_v2.replay"));
  EXPECT_EQ(hashes_in(replay).size(), 1'490U);
  EXPECT_EQ(replay.crates().size(), 3U);
  EXPECT_FALSE(replay.divergence());
  EXPECT_THAT(causes_in(sample("contact_v2.replay")),
              testing::ElementsAre(testing::Pair(Explanation::Cause::input_lost, 12),
                                   testing::Pair(Explanation::Cause::server_push, 9),
                                   testing::Pair(Explanation::Cause::other_input, 1)));
}

TEST(Samples, DISABLED_MakeOneWithContact) {
  const Shelf server;
  const Shelf client;
  play_a_wild_game(server, client, busy_arena(), arena_with_crates(), {}, 3s, 0.1);
  std::filesystem::copy_file(client.file(), "contact.replay");
}

}  // namespace
}  // namespace foothold::test
