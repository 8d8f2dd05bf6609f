// Recordings of a room with contact, written straight from its timeline.
#include <map>

#include "shared/content/formats/scenario.hpp"
#include "shared/replay/block_codec.hpp"
#include "shared/replay/block_writer.hpp"
#include "shared/replay/container.hpp"
#include "shared/replay/playback.hpp"
#include "tests/replay/machine_room.hpp"
#include "tests/replay/shelf.hpp"

namespace foothold::test {
namespace {

constexpr Tick kOpening{0xFFFF'FF00};
constexpr int kRoomTicks = 800;
// As when a client has been away: the ticks after it are missing, up to `kGapEnd`.
constexpr Tick kGapStart = kOpening + 700;
constexpr Tick kGapEnd = kOpening + 730;
constexpr Tick kMoment = kOpening + 410;

/// Returns the room after each tick that it has recorded.
std::map<Tick, Keyframe> record_machine_room(replay::Sink sink, const Abilities& abilities) {
  std::map<Tick, Keyframe> truth;
  MachineRoom room(abilities, kOpening);
  replay::BlockWriter writer(std::move(sink), "machines", true, abilities);
  writer.begin_level(room.environment.world, kOpening + 1);
  for (Tick tick = kOpening + 1; tick <= kOpening + kRoomTicks; ++tick) {
    if (tick.count % 70 == 0) {
      const ShapeSwitch change{ShapeId{3}, tick + 5, tick.count % 140 == 0};
      room.environment.switches->set(change.shape, change.on, change.from);
      writer.add(replay::Switch{{}, change});
    }
    room.step();
    if (tick > kGapStart && tick <= kGapEnd) continue;
    writer.room().step(room.timeline, tick);
    truth[tick] = room.timeline.keyframe(tick);
    if (tick.count % 60 == 0) writer.flush();
  }
  for (const Tick base : {kMoment, kGapStart - 5, kOpening + kRoomTicks})
    writer.add(
        replay::RoomCorrection{.base = base, .right_until = base, .tick = base + 1, .last = base + 90});
  return truth;
}

void expect_room(const Replay& replay, const Keyframe& truth) {
  std::vector<std::pair<PlayerId, FullState>> expected;
  for (std::size_t pawn = 0; pawn < truth.states.size(); ++pawn) {
    if (truth.room.is_present(pawn)) expected.emplace_back(truth.room.players[pawn], truth.states[pawn]);
  }
  std::vector<std::pair<PlayerId, FullState>> found;
  for (const ReplayCharacter& each : replay.characters()) found.push_back({each.id, {each.state, each.game}});
  ASSERT_EQ(replay.tick(), truth.tick);
  ASSERT_TRUE(found == expected) << truth.tick.count;
  ASSERT_THAT(replay.crates(), testing::ElementsAreArray(truth.room.crates));
  ASSERT_THAT(replay.projectiles(), testing::ElementsAreArray(truth.room.projectiles));
  ASSERT_TRUE(replay.room_data() == truth.room.game_data());
}

class RecordedRoom : public testing::Test {
 protected:
  void record(const Abilities& abilities) {
    const auto recorder = shelf_.recorder();
    truth_ = record_machine_room(replay::open_file(*recorder, "room"), abilities);
  }

  Shelf shelf_;
  std::map<Tick, Keyframe> truth_;
};

TEST_F(RecordedRoom, EveryTickComesBack) {
  record(shooting_abilities());
  Replay replay(shelf_.file(), shooting_abilities());
  int hits = 0;
  for (const auto& [tick, keyframe] : truth_) {
    ASSERT_NO_FATAL_FAILURE(expect_room(replay, keyframe));
    for (const ReplayCharacter& each : replay.characters()) hits += each.events.contains(EventType::hit);
    ASSERT_EQ(replay.switches()->is_on(ShapeId{6}, tick), keyframe.room.machinery.off.empty());
    ASSERT_EQ(replay.step(), tick < kOpening + kRoomTicks);
  }
  EXPECT_GT(hits, 10);
  EXPECT_FALSE(replay.verify());
}

TEST_F(RecordedRoom, SeekingGivesWhatSteppingDoes) {
  record({});
  Replay replay(shelf_.file());
  for (auto each = truth_.rbegin(); each != truth_.rend(); std::advance(each, 35)) {
    replay.seek(each->first);
    ASSERT_NO_FATAL_FAILURE(expect_room(replay, each->second));
  }
  replay.seek(kGapStart + 1);
  EXPECT_TRUE(replay.characters().empty() && replay.crates().empty());
  ASSERT_TRUE(replay.step());
  expect_room(replay, truth_[kGapEnd + 1]);
  EXPECT_FALSE(replay.divergence());
}

TEST_F(RecordedRoom, WithoutItsAbilitiesItPlaysBySnapping) {
  record(shooting_abilities());
  Replay replay(shelf_.file());
  EXPECT_EQ(replay.verify().value().player, PlayerId::none);
  const Tick after_keyframe{kMoment.count / 60 * 60 + 1};
  while (replay.tick() < after_keyframe) replay.step();
  EXPECT_TRUE(replay.room_data().as<std::int32_t>() ==
              truth_[after_keyframe - 1].room.game_data().as<std::int32_t>());
  EXPECT_GT(replay.room_data().as<std::int32_t>(), 0);

  const Outcome outcome = run_foothold({"replay", "verify", shelf_.file()});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, HasSubstr("the room differs from the recording within ticks"));
  EXPECT_THAT(replay.scenario(0), testing::Not(HasSubstr("expect")));
}

TEST_F(RecordedRoom, AScenarioHoldsTheWholeRoom) {
  record(shooting_abilities());
  const formats::Scenario scenario =
      formats::parse_scenario(Replay(shelf_.file(), shooting_abilities()).scenario(0), "moment.json");
  Keyframe start = truth_[kMoment];
  start.inputs.assign(start.inputs.size(), {});
  ASSERT_FALSE(start.room.projectiles.empty());
  EXPECT_TRUE(scenario.room.value().start == start);
  EXPECT_TRUE(scenario.room->expect);
}

TEST_F(RecordedRoom, SimGivesAScenarioTheRecordedRows) {
  record({});
  const Replay replay(shelf_.file());
  // The second ends at the gap, and the third has only the last tick.
  const std::array<std::pair<Tick, Tick>, 3> ranges{{{kMoment + 1, kMoment + 90},
                                                     {kGapStart - 4, kGapStart},
                                                     {kOpening + kRoomTicks, kOpening + kRoomTicks}}};
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    ASSERT_THAT(replay.scenario(i), HasSubstr("\"expect\""));
    const Outcome rows = run_foothold({"sim", shelf_.write("moment.json", replay.scenario(i))});
    EXPECT_EQ(rows.status, 0) << rows.errors;
    EXPECT_THAT(rows.output, HasSubstr(R"("object":1,"kind":"crate")"));
    EXPECT_TRUE(rows.output == run_foothold({"replay", "trace", shelf_.file(), "--from",
                                             std::to_string(ranges[i].first.count), "--to",
                                             std::to_string(ranges[i].second.count)})
                                   .output);
  }

  const auto run_changed = [&](const std::string& from, const std::string& to) {
    std::string text = replay.scenario(0);
    return run_foothold({"sim", shelf_.write("moment.json", text.replace(text.find(from), from.size(), to))});
  };
  EXPECT_THAT(run_changed("\"code\": 0", "\"code\": 1").errors, HasSubstr("the room ends with the hash"));
  EXPECT_THAT(run_changed("\"pushers\": 1", "\"pushers\": 0").errors,
              HasSubstr("room: this room is out of range"));
  EXPECT_THAT(run_changed("\"ids\": [", "\"ids\": [null, ").errors,
              HasSubstr("room.ids: expected an id or null"));
  EXPECT_THAT(run_changed("\"slot\": ", "\"slot\": 9").errors, HasSubstr("room.commands[0].slot"));
}

TEST_F(RecordedRoom, EachStayIsListed) {
  record({});
  std::map<PlayerId, int> ticks;
  for (const auto& [tick, keyframe] : truth_) {
    for (const PlayerId player : keyframe.room.players) ++ticks[player];
  }
  ticks.erase(PlayerId::none);
  std::map<PlayerId, int> listed;
  Replay replay(shelf_.file());
  for (const replay::Stay& stay : ReplayInternals::of(replay).recording.stages.at(0).room.stays())
    listed[stay.player] += static_cast<int>(stay.last - stay.first + 1);
  EXPECT_GT(ticks.size(), MachineRoom::kPawns);
  EXPECT_EQ(listed, ticks);
}

TEST(RoomFile, NonsenseWithGoodChecksumsIsRefused) {
  using Blocks = std::vector<replay::Block>;
  const std::initializer_list<std::pair<const char*, void (*)(Blocks&)>> cases{
      {"accepted", [](Blocks&) {}},
      {"keyframe is missing", [](Blocks& all) { all[0].room_runs[0].keyframe.clear(); }},
      {"keyframe is missing",
       [](Blocks& all) {
         all.resize(1);
         const Tick last = decode_room_ticks(all[0].room_runs[0].ticks, MachineRoom::kPawns).last();
         for (int i = 1; i <= replay::kMaxSegmentsPerState; ++i)
           all[0].room_runs.push_back({.ticks = encode(RoomTicks{last + i, 1})});
       }},
      {"have a gap", [](Blocks& all) { all[2].room_runs.clear(); }},
      {"out of order", [](Blocks& all) { all[2].room_runs = all[0].room_runs; }},
      {"too many",
       [](Blocks& all) {
         all[0].room_runs[0].ticks = encode(RoomTicks{kOpening + 1, 256});
       }},
      {"keyframe is malformed", [](Blocks& all) { all[0].room_runs[0].keyframe.resize(40); }},
      {"without contact", [](Blocks& all) { all[0].world = flat_world(); }},
      {"single character's", [](Blocks& all) { all[1].joins.resize(1); }},
      {"correction is out of range",
       [](Blocks& all) { all.back().room_corrections[0].last = Tick{1LL << 40}; }},
      {"newer release", [](Blocks& all) { all.back().room_corrections[0].cause = Explanation::Cause{9}; }}};

  std::vector<Buffer> stored;
  record_machine_room([&](const replay::Block& block) { return !stored.emplace_back(encode(block)).empty(); },
                      {});
  replay::Packer packer;
  for (const auto& [cause, change] : cases) {
    Blocks blocks;
    for (const Buffer& bytes : stored) blocks.push_back(replay::decode_block(bytes));
    change(blocks);
    Buffer file = replay::preamble();
    for (const replay::Block& block : blocks) {
      const Buffer bytes = packer.pack(encode(block));
      file.insert(file.end(), bytes.begin(), bytes.end());
    }
    std::string refusal = "accepted";
    try {
      replay::read_recording(file, "name");
    } catch (const InputError& error) {
      refusal = error.what();
    }
    EXPECT_THAT(refusal, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace foothold::test
