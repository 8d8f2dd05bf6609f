// Disks that fill or stall, and files that are cut or spoilt.
#include <algorithm>
#include <cctype>
#include <future>

#include "shared/replay/block_codec.hpp"
#include "shared/replay/container.hpp"
#include "shared/replay/recording.hpp"
#include "shared/replay/sink.hpp"
#include "tests/replay/shelf.hpp"

namespace foothold::test {
namespace {

namespace fs = std::filesystem;
using replay::Block;

std::string refusal_of(Bytes file) {
  try {
    replay::read_recording(file, "name");
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

/// The server's sample, changed and then packed again with good checksums.
std::string rewritten(const std::function<void(std::vector<Block>&)>& change) {
  const std::string original = file_contents(sample("server_v1.replay"));
  std::vector<Block> blocks;
  for (replay::Unpacker unpacker(bytes_of(original)); const auto bytes = unpacker.next();)
    blocks.push_back(replay::decode_block(*bytes));
  change(blocks);
  Buffer file = replay::preamble();
  replay::Packer packer;
  for (const Block& block : blocks) {
    const Buffer bytes = packer.pack(encode(block));
    file.insert(file.end(), bytes.begin(), bytes.end());
  }
  return {file.begin(), file.end()};
}

TEST(File, CutAnywhereItOpensAsFarAsItIsWhole) {
  const std::string whole = file_contents(sample("server_v1.replay"));
  Tick reached;
  for (std::size_t size = 0; size < whole.size(); size += 23) {
    const Bytes part = bytes_of(whole).first(size);
    if (reached == Tick{} && refusal_of(part) == "name: it was cut short before its first tick") continue;
    const replay::Recording recording = replay::read_recording(part, "name");
    ASSERT_TRUE(recording.cut_short);
    ASSERT_GE(recording.last, reached);
    reached = recording.last;
  }
  EXPECT_GE(reached + 60, replay::read_recording(bytes_of(whole), "name").last);

  const Shelf shelf;
  const Outcome outcome =
      run_foothold({"replay", "verify", shelf.write("half", whole.substr(0, whole.size() / 2))});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("it was cut short, and is whole up to tick"));
  const std::string unclosed = rewritten([](std::vector<Block>& blocks) { blocks.pop_back(); });
  EXPECT_EQ(refusal_of(bytes_of(unclosed + std::string(500, '\0'))), "accepted");
}

TEST(File, AnySpoiltByteIsRefused) {
  const std::string whole = file_contents(sample("server_v1.replay"));
  for (std::size_t at = 0; at < whole.size(); at += at < 40 ? 1 : 29) {
    std::string spoilt = whole;
    spoilt[at] = static_cast<char>(spoilt[at] ^ (1 << at % 8));
    const char* cause = at < 8 ? "not a Foothold recording" : at < 12 ? "version" : "damaged";
    ASSERT_THAT(refusal_of(bytes_of(spoilt)), HasSubstr(cause)) << at;
  }
  EXPECT_THAT(refusal_of(bytes_of(whole + "more")), HasSubstr("goes on after its end"));
}

TEST(File, EachVersionGivesItsSettings) {
  EXPECT_EQ(Replay(sample("server_v1.replay")).world().settings().jump.height, 2.5);
  for (const char* name : {"server_v2.replay", "client_v2.replay"}) {
    const Replay replay(sample(name));
    const Settings& settings = replay.world().settings();
    EXPECT_EQ(settings.jump.height, 3.25) << name;
    EXPECT_EQ(settings.ground.probe_width, 0.4) << name;
    EXPECT_FALSE(settings.wall.enabled) << name;
    EXPECT_EQ(settings.run.speed, 7) << name;
    EXPECT_EQ(replay.explain().empty(), !replay.info().by_client) << name;
  }
}

TEST(File, ANewerOneIsRefusedWithBothVersions) {
  std::string newer = file_contents(sample("server_v1.replay"));
  newer[8] = 3;
  const Shelf shelf;
  for (const char* command : {"verify", "info", "trace", "explain"}) {
    const Outcome outcome = run_foothold({"replay", command, shelf.write("newer", newer)});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("newer: its format version is 3, newer than this release's 2"));
  }
}

TEST(File, NonsenseWithGoodChecksumsIsRefused) {
  using Blocks = std::vector<Block>;
  const std::initializer_list<std::pair<const char*, void (*)(Blocks&)>> cases{
      {"out of place", [](Blocks& all) { all.erase(all.begin()); }},
      {"a gap", [](Blocks& all) { all[2].segments.push_back({.first = all[2].origin + 999, .ticks = 1}); }},
      {"never joined", [](Blocks& all) { all[2].segments[0].track = 999; }},
      {"state is missing",
       [](Blocks& all) {
         all[0].joins.resize(1), all[0].segments.clear(),
             all[0].segments.push_back({.first = all[0].origin, .ticks = 1});
       }},
      {"state is out of range",
       [](Blocks& all) {
         auto state = std::make_unique<FullState>();
         state->character.facing = 0;
         all[2].segments[0].start = std::move(state);
       }},
      {"more characters at once",
       [](Blocks& all) {
         all.resize(1);
         all[0] = {replay::Header{}, flat_world(), {}, std::vector<PlayerId>(257)};
         const FullState start{Controller(flat_world()).spawn(0), {}};
         for (std::uint32_t i = 0; i < 257; ++i)
           all[0].segments.push_back({.track = i, .ticks = 1, .start = std::make_unique<FullState>(start)});
       }},
      {"state is out of range",
       [](Blocks& all) {
         all[2].corrections.push_back({{}, {replay::Step{}}, {replay::Step{}}, {}, FullState{}});
         all[2].corrections[0].told->character.mode = static_cast<Mode>(120);
       }},
      {"command is out of range",
       [](Blocks& all) {
         replay::Segment& segment = all[2].segments[0];
         segment.commands = {{.tick = segment.first, .first_byte = 1}};
       }},
      {"the level lacks",
       [](Blocks& all) {
         all[2].switches.push_back({{}, {ShapeId{3}}});
       }},
      {"tick is out of range", [](Blocks& all) { all[0].origin = {INT64_MAX}; }}};
  for (const auto& [cause, change] : cases)
    EXPECT_THAT(refusal_of(bytes_of(rewritten(change))), HasSubstr(cause));
}

TEST(Command, VerifyFailsAtTheFirstDifference) {
  const Shelf shelf;
  Tick last;
  const std::string file = shelf.write("wrong", rewritten([&](std::vector<Block>& blocks) {
                                         last = blocks[2].segments[0].last();
                                         for (const int i : {2, 4}) blocks[i].segments[0].hash ^= 1;
                                       }));
  const Outcome outcome = run_foothold({"replay", "verify", file, "--json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("\"last_tick\":" + std::to_string(last.count)));
}

TEST(Command, InfoAndTraceShowAFile) {
  const std::string file = sample("server_v1.replay");
  EXPECT_THAT(run_foothold({"replay", "info", file}).output,
              HasSubstr("room \"room-1\", recorded by the server"));
  EXPECT_THAT(run_foothold({"replay", "info", file, "--json"}).output,
              HasSubstr(R"("player":18446744069414584322,)"));
  const Outcome rows =
      run_foothold({"replay", "trace", file, "--player", "2", "--from", "4294967295", "--to", "4294967296"});
  EXPECT_THAT(rows.output, testing::StartsWith(R"({"tick":4294967295,"player":2,"x":)"));
  EXPECT_THAT(rows.output, HasSubstr("\n"
                                     R"({"tick":4294967296,"player":2,"x":)"));
  EXPECT_EQ(std::count(rows.output.begin(), rows.output.end(), '\n'), 2);
  EXPECT_THAT(run_foothold({"replay", "trace", file, "--player", "99"}).errors, HasSubstr("no such rows"));
  EXPECT_EQ(run_foothold({"replay", "explain", file}).status, 2);
  EXPECT_EQ(run_foothold({"replay", "explain", sample("client_v1.replay"), "--correction", "1"}).status, 2);
}

TEST(Folder, NoRoomNameSteersThePath) {
  const Shelf shelf;
  const fs::path folder = shelf.path() / "a" / "b";
  std::vector<std::string> names{"../../up",
                                 "/etc/absolute",
                                 "..",
                                 "..\\back",
                                 "-rf",
                                 "line\nbreak\x1B[2J",
                                 std::string("nul\0byte", 8),
                                 "\xFF\xFE",
                                 std::string(64, '/'),
                                 "Same",
                                 "same"};
  {
    Stage stage(flat_world(), {.recorder = std::make_shared<Recorder>(folder.string())});
    for (const std::string& name : names) stage.join({}, {.room = name});
    stage.run_for(2s);
  }
  std::vector<std::string> stored;
  for (const fs::path file : shelf.files()) {
    EXPECT_EQ(file.parent_path(), folder);
    const std::string stem = file.stem().string();
    EXPECT_THAT(stem, testing::StartsWith("2"));
    EXPECT_THAT(stem, testing::Each(testing::Truly(
                          [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; })));
    stored.push_back(Replay(file.string()).info().room);
    const std::string info = run_foothold({"replay", "info", file.string(), "--json"}).output;
    ASSERT_THAT(info, testing::EndsWith("\n"));
    EXPECT_TRUE(std::all_of(info.begin(), info.end() - 1, [](char c) { return c >= ' ' && c <= '~'; }))
        << info;
  }
  EXPECT_THAT(stored, testing::UnorderedElementsAreArray(names));
  EXPECT_THROW(Recorder(shelf.write("a file", "") + "/below"), InputError);
}

TEST(Folder, TheCapCountsOlderRecordingsAndDeletesNone) {
  const Shelf shelf;
  const Words flags{"netsim",         "--players", "4", "--seconds", "60", "--record", shelf.path().string(),
                    "--record-limit", "0.012"};
  for (int run = 0; run < 2; ++run) {
    const Outcome outcome = run_foothold(flags);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("cap of 12000 bytes"));
    ASSERT_EQ(shelf.files().size(), 1U);
  }
  EXPECT_LE(fs::file_size(shelf.file()), 12'000U);
  Replay replay(shelf.file());
  EXPECT_TRUE(replay.info().cut_short);
  EXPECT_GT(replay.info().last, Tick{600});
  EXPECT_FALSE(replay.verify());
}

// The callback holds the writer, as a hung disk would.
TEST(Folder, AStalledDiskStopsTheRecordingAndNoTickWaits) {
  const Shelf shelf;
  std::promise<void> released;
  std::vector<std::string> causes;
  {
    const auto recorder = shelf.recorder({.max_bytes = 0,
                                          .on_stop = [&, wait = released.get_future().share()](
                                                         const std::string& room, const std::string& cause) {
                                            wait.wait();
                                            causes.push_back(room + ": " + cause);
                                          }});
    replay::open_file(*recorder, "")({replay::Header{"first"}});
    const replay::Sink sink = replay::open_file(*recorder, "");
    Block heavy{replay::Header{"second"}};
    heavy.switches.resize(2'000'000);
    EXPECT_FALSE(sink(std::move(heavy)));
    EXPECT_FALSE(sink({}));
    released.set_value();
  }
  EXPECT_THAT(causes, testing::ElementsAre(HasSubstr("first: "), "second: the disk is too slow"));
}

}  // namespace
}  // namespace foothold::test
