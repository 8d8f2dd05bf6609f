// A recording gives back every tick, whatever the room did.
#include <map>

#include "server/internals.hpp"
#include "shared/replay/playback.hpp"
#include "tests/replay/wild_game.hpp"

namespace foothold::test {
namespace {

World small_world(double gravity = 30) {
  Settings settings;
  settings.jump.gravity = gravity;
  return World({.spawns = {{0, 0}}, .shapes = {solid(-90, -1, 90, 0), solid(4, 0, 5, 1), platform(-4, 2, 2)}},
               settings, busy_profiles(settings));
}

class WildGame : public testing::Test {
 protected:
  Shelf server_;
  Shelf client_;
  Hashes truth_ =
      play_a_wild_game(server_, client_, busy_world(), small_world(45), busy_abilities(), 8s, 0.3);
};

TEST_F(WildGame, EveryTickComesBackAsTheGameSawIt) {
  Replay replay(server_.file(), busy_abilities());
  EXPECT_FALSE(replay.info().cut_short || replay.info().lacks_abilities || replay.info().by_client);
  EXPECT_GT(truth_.size(), 2'000U);
  EXPECT_TRUE(hashes_in(replay) == truth_);
  EXPECT_FALSE(replay.verify());
  EXPECT_EQ(replay.tick(), replay.info().last);
  EXPECT_EQ(replay.world().settings().jump.gravity, 45);
}

TEST_F(WildGame, SeekingGivesWhatSteppingDoes) {
  for (const Shelf* shelf : {&server_, &client_}) {
    Replay replay(shelf->file(), busy_abilities());
    const Hashes stepped = hashes_in(replay);
    Random random(1);
    for (int i = 0; i < 150; ++i) {
      const Tick tick =
          replay.info().first + random.between(0, static_cast<int>(replay.info().last - replay.info().first));
      replay.seek(tick);
      Hashes found;
      for (const ReplayCharacter& each : replay.characters())
        found[{tick, each.id}] = hash_of(each.state, each.game);
      ASSERT_EQ(found, Hashes(stepped.lower_bound({tick, {}}), stepped.lower_bound({tick + 1, {}})));
    }
    EXPECT_FALSE(replay.divergence());
  }
}

TEST_F(WildGame, NoCorrectionOfASoundGameIsBlamedOnItsCode) {
  const std::vector<Explanation> explanations = Replay(client_.file()).explain();
  EXPECT_GT(explanations.size(), 50U);
  for (const Explanation& each : explanations) {
    EXPECT_NE(each.cause, Explanation::Cause::not_deterministic) << each.tick.count << ": " << each.detail;
    EXPECT_FALSE(each.fields.empty());
  }
}

TEST_F(WildGame, WithoutItsAbilitiesItPlaysBySnapping) {
  Replay replay(server_.file());
  EXPECT_TRUE(replay.info().lacks_abilities);
  EXPECT_EQ(hashes_in(replay).size(), truth_.size());
  EXPECT_TRUE(replay.divergence());
  const Outcome outcome = run_foothold({"replay", "verify", server_.file()});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("abilities (\"busy 1\"), which this tool lacks"));
}

// An ability stands in for a correction to the controller, which changes one tick of one jump.
TEST(OldRecording, SnapsBackAfterAChangeOfBehaviourAndReportsIt) {
  const Shelf shelf;
  {
    Stage stage(flat_world(), {.recorder = shelf.recorder()});
    stage.join().play_as(Bot(1, BotProfile::standard));
    stage.run_for(25s);
  }
  Replay original(shelf.file());
  const Hashes recorded = hashes_in(original);
  Replay changed(shelf.file(), {"", [](AbilityTick& tick) {
                                  if (tick.tick() == Tick{200}) tick.teleport({kMetre * 500, kMetre});
                                }});
  const Divergence divergence = changed.verify().value_or(Divergence{});
  EXPECT_EQ(divergence.first, Tick{181});
  EXPECT_EQ(divergence.last, Tick{240});
  EXPECT_EQ(changed.tick(), Tick{240});

  const Hashes played = hashes_in(changed);
  ASSERT_EQ(played.size(), recorded.size());
  for (const auto& [key, hash] : recorded)
    ASSERT_EQ(played.at(key) == hash, key.first < Tick{200} || key.first > Tick{601}) << key.first.count;
}

TEST(Recording, ALongLivedRoomGoesOnInANewFile) {
  const Shelf shelf;
  {
    Table table(small_world(), {.recorder = shelf.recorder()});
    table.settle(mobile()).play_as(Bot(1, BotProfile::standard));
    table.act([](GameRoom& room) { room.switch_shape(ShapeId{1}, false); });
    table.run_for(1s);
    ServerInternals::of(table.server()).rules.long_recording = 0;
    table.run_for(100ms);
    ServerInternals::of(table.server()).rules.long_recording = SIZE_MAX;
    table.run_for(20s);
  }
  ASSERT_EQ(shelf.files().size(), 2U);
  Replay first(shelf.files()[0]);
  Replay second(shelf.files()[1]);
  EXPECT_EQ(second.info().first, first.info().last + 1);
  EXPECT_FALSE(second.switches()->is_on(ShapeId{1}, second.tick()));
  EXPECT_FALSE(first.info().cut_short || first.verify() || second.verify());
}

TEST(Recording, SixteenBotsTakeUnderTwoKilobytesEachAMinute) {
  const Shelf shelf;
  ASSERT_EQ(run_foothold({"netsim", "--players", "16", "--seconds", "60", "--record", shelf.path().string()})
                .status,
            0);
  EXPECT_LT(std::filesystem::file_size(shelf.file()), 16 * 2'000U);
  EXPECT_EQ(run_foothold({"replay", "verify", shelf.file()}).status, 0);
}

/// Of all that a file stores about its characters, so that no field can change its meaning unseen.
std::uint64_t fingerprint(Replay& replay) {
  std::uint32_t sum = 0;
  const auto add = [&](auto... values) {
    ((sum = replay::folded(sum, static_cast<std::uint64_t>(values))), ...);
  };
  for (const replay::Stage& stage : ReplayInternals::of(replay).recording.stages) {
    for (const auto& [known, change, group] : stage.switches)
      add(known.count, change.shape, change.from.count, change.on);
    for (const replay::Track& track : stage.tracks) {
      for (const replay::Segment& segment : track.segments) {
        add(track.player, segment.first.count, segment.ticks, segment.hash,
            segment.start ? segment.start->hash() : 0);
        for (const auto& [offset, in] : segment.inputs)
          add(offset, in.x, in.y, in.jump, in.dash, in.grab, in.buttons, in.aim);
        for (const Command& each : segment.commands) {
          add(each.tick.count, each.kind, each.position.x.raw, each.position.y.raw, each.velocity.x.raw,
              each.velocity.y.raw, each.until.count, each.profile, each.bytes.back(), each.first_byte,
              each.byte_count);
        }
      }
    }
  }
  return sum;
}

// Never make these files again. When the controller's behaviour is corrected they may diverge, and only that
// line may change.
TEST(Samples, FormatVersion1StillOpensAndPlays) {
  for (const auto& [name, print, ticks] :
       {std::tuple{"server_v1.replay", 315'230'335U, 1'576U}, {"client_v1.replay", 1'493'789'752U, 560U}}) {
    Replay replay(sample(name));
    EXPECT_EQ(replay.info().room, "room-1");
    EXPECT_EQ(replay.world().profiles().size(), 3U);
    EXPECT_EQ(fingerprint(replay), print);
    EXPECT_EQ(hashes_in(replay).size(), ticks);
    EXPECT_FALSE(replay.divergence());
  }
  std::map<Explanation::Cause, int> causes;
  for (const Explanation& each : Replay(sample("client_v1.replay")).explain()) ++causes[each.cause];
  EXPECT_THAT(causes, testing::ElementsAre(testing::Pair(Explanation::Cause::input_lost, 5),
                                           testing::Pair(Explanation::Cause::server_push, 37),
                                           testing::Pair(Explanation::Cause::shape_changed, 1)));
}

// For a new format version: run it with --gtest_also_run_disabled_tests, and keep the two files.
TEST(Samples, DISABLED_Make) {
  const Shelf server;
  const Shelf client;
  play_a_wild_game(server, client, small_world(), small_world(45), {}, 3s, 0.25);
  std::filesystem::copy_file(server.file(), "server.replay");
  std::filesystem::copy_file(client.file(), "client.replay");
}

}  // namespace
}  // namespace foothold::test
