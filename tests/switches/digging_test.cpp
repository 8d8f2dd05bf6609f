// Worlds that are dug, online.
#include <algorithm>
#include <filesystem>

#include "foothold/replay.hpp"
#include "server/internals.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/support/random.hpp"
#include "tests/game/witness.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

constexpr int kMineWidth = 200;

/// Rows of tiles from the top down, and last of all a floor beneath them.
World mine(int tiles, bool contact) {
  Level level{{{kMineWidth / 2.0 + 0.5, 0}}};
  const int columns = std::max(kMineWidth, tiles / 1'000);
  for (int tile = 0; tile < tiles; ++tile) {
    const int row = tile / columns;
    level.shapes.push_back(solid(tile % columns, -row - 1, tile % columns + 1, -row));
  }
  const int depth = tiles / columns;
  level.shapes.push_back(solid(-999, -depth - 2, 1'999, -depth - 1));
  Settings settings;
  settings.contact.enabled = contact;
  return World(level, settings);
}

void dig(GameRoom& room, Random& random, int tiles, double share, int notice = 0) {
  for (int tile = 0; tile < tiles; ++tile) {
    if (random.chance(share)) room.switch_shape(static_cast<ShapeId>(tile), false, room.tick() + notice);
  }
}

/// How many shapes are not as in the room at a tick after all its switches.
int differences(const ShapeSwitches& switches, const GameRoom& room) {
  int count = 0;
  for (std::uint32_t shape = 0; shape < room.world().level().shapes.size(); ++shape)
    count += switches.is_on(ShapeId{shape}, room.tick()) == room.is_on(ShapeId{shape}) ? 0 : 1;
  return count;
}

void expect_all_in_step(Table& table) {
  for (Actor& actor : table.actors()) {
    EXPECT_EQ(actor.client.status(), ClientStatus::playing);
    EXPECT_EQ(differences(*actor.client.switches(), *table.room), 0);
    EXPECT_EQ(actor.client.stats().desyncs, 0U);
    EXPECT_EQ(actor.client.stats().malformed_messages, 0U);
  }
}

/// Adds up the chunks of switches that reach a client.
void count_chunks(Actor& actor, std::size_t& bytes) {
  actor.tap.on_receive = [&bytes](Channel channel, Bytes message) {
    if (channel == Channel::reliable &&
        std::holds_alternative<SwitchChunk>(decode_server_message(message).value()))
      bytes += message.size();
    return true;
  };
}

/// Some tiles near the surface, where the players are, go or come back.
void stir(GameRoom& room, Random& random, int count) {
  for (; count > 0; --count) {
    room.switch_shape(static_cast<ShapeId>(random.between(0, 20 * kMineWidth - 1)), random.chance(0.45),
                      room.tick() + random.between(0, 40));
  }
}

/// The parameter says whether the room has contact.
class Digging : public testing::TestWithParam<bool> {
 protected:
  Random random_{7};
};

TEST_P(Digging, PlayersNewcomersAndThoseWhoResumeHaveEveryTile) {
  const World world = mine(200'000, GetParam());
  Table table(world);
  Witness witness(table);
  const auto add_player = [&](int seed) -> Actor& {
    Actor& actor = table.join(mobile(), {.known_world = world});
    actor.play_as(Bot(seed, BotProfile::standard));
    if (!GetParam()) witness.watch(actor);
    return actor;
  };
  Actor& resumer = add_player(1);
  add_player(2);
  table.run_for(2s);
  table.act([&](GameRoom& room) { dig(room, random_, 200'000, 0.5); });
  table.each_tick = [&](GameRoom& room) { stir(room, random_, 3); };
  table.run_for(4s);
  add_player(3);
  resumer.tap.cut();
  table.act([&](GameRoom& room) { dig(room, random_, 80'000, 0.5, 30); });
  table.run_for(8s);
  table.each_tick = {};
  table.run_for(2s);

  EXPECT_NE(table.log.find("resume"), std::string::npos);
  EXPECT_GT(resumer.client.switches()->size(), 115'000U);
  expect_all_in_step(table);
  EXPECT_EQ(witness.wrong, 0);
  EXPECT_TRUE(GetParam() || witness.right > 1'000);
}

TEST_P(Digging, ANewcomerPredictsNothingUntilItHasTheWholeOfASavedWorld) {
  const World world = mine(100'000, GetParam());
  Table table(world);
  table.each_line = [&](GameRoom& room, const std::string& line) {
    if (line == "level") dig(room, random_, 100'000, 0.5);
  };
  for (int newcomer = 0; newcomer < 2; ++newcomer) {
    Actor& actor = table.join(mobile(), {.known_world = world});
    std::size_t bytes = 0;
    count_chunks(actor, bytes);
    ASSERT_TRUE(table.run_until([&] { return actor.client.self() != nullptr; }, 5s));
    EXPECT_EQ(differences(*actor.client.switches(), *table.room), 0);
    table.run_for(4s);
    EXPECT_GT(bytes, 12'500U);
    EXPECT_LT(bytes, 15'500U);
    actor.tap.on_receive = {};
  }
  expect_all_in_step(table);
}

TEST_P(Digging, ABlastWithNoticeIsPredicted) {
  const World world = mine(40'000, GetParam());
  Table table(world);
  Actor& actor = table.settle(mobile(), {.known_world = world});
  const std::uint64_t corrections = actor.client.stats().corrections;
  table.act([&](GameRoom& room) { dig(room, random_, 20'000, 1, 40); });
  table.run_for(2s);
  EXPECT_LT(actor.self().position.y, -5);
  EXPECT_EQ(actor.client.stats().corrections, corrections);
  expect_all_in_step(table);
}

TEST_P(Digging, AnyMixOfBlastsOutagesAndLinksEndsInStep) {
  const World world = mine(20 * kMineWidth, GetParam());
  for (int seed = 1; seed <= 4; ++seed) {
    SCOPED_TRACE(seed);
    Table table(world, {}, seed);
    Time deaf_until{};
    table.settle(*link_named("awful"), {.known_world = world}).play_as(Bot(seed, BotProfile::standard));
    Actor& deaf = table.settle(mobile(), {.known_world = world});
    deaf.tap.on_receive = [&](Channel channel, Bytes) {
      return channel == Channel::reliable || table.now() > deaf_until;
    };
    for (int round = 0; round < 8; ++round) {
      const int pace = std::array{0, 1, 20, 200}[random_.between(0, 3)];
      table.each_tick = [&, pace](GameRoom& room) {
        stir(room, random_, random_.chance(0.02) ? 2'000 : pace);
      };
      if (random_.chance(0.3)) deaf_until = table.now() + 100ms * random_.between(5, 45);
      if (random_.chance(0.2)) table.join(mobile(), {.known_world = world});
      table.run_for(1500ms);
    }
    table.each_tick = {};
    table.run_for(8s);
    expect_all_in_step(table);
  }
}

TEST_P(Digging, AGameThatFlipsEveryTileOnEveryTickGoesOn) {
  const World world = mine(10 * kMineWidth, GetParam());
  Table table(world);
  table.settle(mobile(), {.known_world = world});
  table.each_tick = [](GameRoom& room) {
    for (std::uint32_t tile = 0; tile < 10 * kMineWidth; ++tile)
      room.switch_shape(ShapeId{tile}, (room.tick().count + tile / 100) % 2 == 0);
  };
  table.run_for(2s);
  Actor& late = table.join(mobile(), {.known_world = world});
  table.run_for(2s);
  table.each_tick = {};
  table.run_for(5s);
  for (Actor& actor : table.actors()) EXPECT_EQ(differences(*actor.client.switches(), *table.room), 0);
  EXPECT_EQ(late.client.status(), ClientStatus::playing);
}

std::vector<std::string> recordings_in(const ScratchFolder& folder) {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
    if (entry.path().extension() == ".replay") files.push_back(entry.path().string());
  }
  std::sort(files.begin(), files.end());
  return files;
}

/// Makes a room's two files, and that of a player who came late. Returns which tiles are left.
std::vector<bool> record_a_dig(const World& world, double share, const ScratchFolder& folder) {
  const auto recorder =
      std::make_shared<Recorder>(folder.path().string(), RecorderOptions{.wait_for_disk = true});
  Random random(3);
  Table table(world, {.recorder = recorder});
  table.settle(mobile(), {.known_world = world}).play_as(Bot(1, BotProfile::standard));
  table.act([&](GameRoom& room) { dig(room, random, 100'000, share); });
  table.run_for(4s);
  table.settle(mobile(), {.known_world = world, .recorder = recorder}).play_as(Bot(2, BotProfile::standard));
  table.act([&](GameRoom& room) { dig(room, random, 4'000, share); });
  ServerInternals::of(table.server()).rules.long_recording = 0;
  table.act([](GameRoom&) {});
  ServerInternals::of(table.server()).rules.long_recording = SIZE_MAX;
  table.run_for(3s);
  std::vector<bool> on_at_the_end;
  for (std::uint32_t tile = 0; tile < 100'000; ++tile)
    on_at_the_end.push_back(table.room->is_on(ShapeId{tile}));
  return on_at_the_end;
}

TEST_P(Digging, EachRecordingVerifiesAndTakesAboutABitForEachTile) {
  const World world = mine(100'000, GetParam());
  const ScratchFolder whole;
  const ScratchFolder dug;
  record_a_dig(world, 0, whole);
  const std::vector<bool> on_at_the_end = record_a_dig(world, 0.5, dug);
  const std::vector<std::string> files = recordings_in(dug);
  ASSERT_EQ(files.size(), 3U);
  int complete = 0;
  for (std::size_t i = 0; i < files.size(); ++i) {
    EXPECT_LT(std::filesystem::file_size(files[i]),
              std::filesystem::file_size(recordings_in(whole).at(i)) + 25'000);
    Replay replay(files[i]);
    EXPECT_FALSE(replay.verify()) << files[i];
    std::vector<bool> on;
    for (std::uint32_t tile = 0; tile < 100'000; ++tile)
      on.push_back(replay.switches()->is_on(ShapeId{tile}, replay.tick()));
    complete += on == on_at_the_end ? 1 : 0;
  }
  EXPECT_GE(complete, 2);  // The room's first file may end before the last dig.
}

INSTANTIATE_TEST_SUITE_P(Contact, Digging, testing::Bool());

TEST(LargeDig, ASlowLinkIsSentTheWorldOnceWhileTheDiggingGoesOn) {
  const World world = mine(1'000'000, false);
  for (const double share : {1.0, 0.5}) {
    Random random(1);
    Table table(world);
    table.settle({}, {.known_world = world});
    table.act([&](GameRoom& room) { dig(room, random, share < 1 ? 1'000'000 : 500'000, share); });
    table.run_for(4s);
    if (share < 1) table.each_tick = [&](GameRoom& room) { stir(room, random, 1); };
    Actor& actor = table.join(share < 1 ? Link{.rtt = 900ms} : mobile(), {.known_world = world});
    std::size_t bytes = 0;
    count_chunks(actor, bytes);
    ASSERT_TRUE(table.run_until([&] { return actor.client.self() != nullptr; }, 15s));
    EXPECT_LT(bytes, share < 1 ? 155'000U : 100U);
    RecordProperty(share < 1 ? "scattered_bytes" : "neighbouring_bytes", static_cast<int>(bytes));
    table.each_tick = {};
    table.run_for(2s);
    expect_all_in_step(table);
  }
}

}  // namespace
}  // namespace foothold::test
