// Keyframes and runs of ticks, as clients and recordings get them.
#include "shared/net/protocol/room_codec.hpp"

#include <gmock/gmock.h>

#include "tests/replay/machine_room.hpp"

namespace foothold::test {
namespace {

using testing::HasSubstr;

template <class Decode>
std::string complaint_of(Decode decode) {
  try {
    decode();
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(RoomCodec, EveryKeyframeAndCommandComesBack) {
  MachineRoom room(shooting_abilities(), Tick{0xFFFF'FF00});
  RoomTicks ticks{room.timeline.now() + 1, 600};
  std::bitset<6> seen;
  while (room.timeline.now() < ticks.last()) {
    room.step();
    const Keyframe keyframe = room.timeline.keyframe(room.timeline.now());
    ASSERT_TRUE(decode_keyframe(encode(keyframe), room.environment.world) == keyframe) << keyframe.tick.count;
    ticks.changes.push_back({keyframe.tick, 5, keyframe.inputs[5]});
    const auto& [pressed, crumbling, clocks, off, off_next] = keyframe.room.machinery;
    seen |= pressed.any() | (crumbling.at(0) != 0) << 1 | (clocks.at(0).ticks != 0) << 2 |
            (off != off_next) << 3 | !keyframe.room.projectiles.empty() << 4 |
            (keyframe.room.game_data() != RoomData{}) << 5;
  }
  EXPECT_TRUE(seen.all()) << seen;
  const std::span<const Command> commands = room.timeline.commands_between(ticks.first - 1, ticks.last());
  ticks.commands.assign(commands.begin(), commands.end());
  EXPECT_GT(commands.size(), 80U);
  EXPECT_TRUE(decode_room_ticks(encode(ticks), MachineRoom::kPawns) == ticks);
}

TEST(RoomCodec, ATailAndACrateThatIsUpsideDownComeBack) {
  const Abilities none;
  const Level level{.spawns = {{0, 0}},
                    .shapes = {{ShapeKind::zone, Geometry::box, {{-9, -9}, {9, 9}}, {}, 0, true, {}, {}, -1}},
                    .objects = {{ObjectKind::crate, {2, 0}, {3, 1}}}};
  const Environment environment{World(level, with_contact()), none, nullptr};
  Keyframe keyframe = opening_keyframe(environment, Tick{100}, 1, 1);
  keyframe.room.players[0] = PlayerId{7};
  keyframe.states[0].character = environment.controller().spawn(0);
  keyframe.states[0].character.extra_gravity = kOne;
  keyframe.room.crates.at(0).upside_down = true;
  EXPECT_TRUE(decode_keyframe(encode(keyframe), environment.world) == keyframe);
}

TEST(RoomCodec, EmptyPawnsAndUnusedDataTakeNoBytes) {
  const Abilities abilities = shooting_abilities();
  const Environment environment{flat_world(with_contact()), abilities, nullptr};
  EXPECT_LE(encode(opening_keyframe(environment, Tick{100}, kMaxContactCharacters, 1)).size(), 64U);
}

TEST(RoomCodec, TheFullestRoomFitsItsLimit) {
  const Position pair{kMetre, kMetre};
  const Velocity pace{Speed{1}, Speed{1}};
  Keyframe keyframe{Tick{1}};
  FullState state{{}, {{}, Tick{1}, 1}};
  state.game.bytes.fill(1);
  std::ranges::fill(whole_tail_of(state.character), 1);
  keyframe.states.assign(kMaxContactCharacters, state);
  keyframe.inputs.assign(kMaxContactCharacters, {1, 1, true, true, true, 1, 1});
  RoomState& room = keyframe.room;
  room.players.assign(kMaxContactCharacters, PlayerId{1});
  room.crates.assign(kMaxCrates,
                     {pair, pair, pace, 2, 1, ObjectId{1}, pair, Speed{1}, PieceId{1}, true, true});
  room.projectiles.assign(kMaxProjectiles, {pair, pace, PlayerId{1}, Speed{1}, pair, 1, 1, 1, ObjectId{1}});
  const std::vector<ShapeId> off(kMaxShapesOff);
  room.machinery = {~std::bitset<kMaxPlates>{}, std::vector<std::int32_t>(kMaxTriggers),
                    std::vector<PathClock>(kMaxDrivenPaths, {ShapeId{1}, 1, true}), off, off};
  room.data.emplace_back().bytes.fill(1);
  EXPECT_LE(encode(keyframe).size(), kMaxKeyframeBytes);
}

TEST(RoomCodec, WhatIsOutOfRangeIsRefused) {
  MachineRoom room({}, Tick{});
  Keyframe keyframe = room.timeline.keyframe(Tick{});
  EXPECT_THAT(complaint_of([&] { decode_keyframe(encode(keyframe), flat_world()); }),
              HasSubstr("out of range"));
  EXPECT_THAT(complaint_of([&] { decode_keyframe({}, flat_world()); }), HasSubstr("malformed"));
  keyframe.room.crates.resize(kMaxCrates + 1);
  EXPECT_THAT(complaint_of([&] { decode_keyframe(encode(keyframe), room.environment.world); }),
              HasSubstr("too long"));

  const Tick first{10};
  const auto room_data = [&](std::size_t offset) {
    return Command{
        .tick = first, .kind = Command::Kind::set_room_data, .first_byte = offset, .byte_count = 2};
  };
  const std::initializer_list<std::pair<const char*, RoomTicks>> cases{
      {"accepted", {first, 2, {{first + 1, 3, {}}}, {room_data(kRoomDataBytes - 2)}}},
      {"too many", {first, kMaxRoomTicks + 1}},
      {"tick is out of range", {Tick{INT64_MAX - 5}, 1}},
      {"input is out of range", {first, 2, {{first, 4, {}}}}},
      {"input is out of range", {first, 2, {{first + 2, 0, {}}}}},
      {"out of order", {first, 2, {{first + 1, 0, {}}, {first, 1, {}}}}},
      {"out of order", {first, 2, {}, {{first + 1}, {first}}}},
      {"command is out of range", {first, 2, {}, {{first + 2}}}},
      {"command is out of range", {first, 2, {}, {{.tick = first, .pawn = 4}}}},
      {"command is out of range", {first, 2, {}, {room_data(kRoomDataBytes - 1)}}},
      {"newer release", {first, 2, {}, {{first, static_cast<Command::Kind>(200)}}}}};
  for (const auto& each : cases)
    EXPECT_THAT(complaint_of([&] { decode_room_ticks(encode(each.second), 4); }), HasSubstr(each.first));
}

TEST(RoomCodec, ASpoiltKeyframeIsRefusedOrRuns) {
  const Abilities abilities = shooting_abilities();
  MachineRoom room(abilities, Tick{});
  for (int i = 0; i < 300; ++i) room.step();
  const Buffer whole = encode(room.timeline.keyframe(room.timeline.now()));
  Random random(1);
  int refused = 0;
  constexpr int kTries = 1'500;
  for (int i = 0; i < kTries; ++i) {
    Buffer bytes = whole;
    for (int spoilt = 0; spoilt < 3; ++spoilt)
      bytes[random.between(0, static_cast<int>(bytes.size()) - 1)] = static_cast<std::uint8_t>(random.next());
    try {
      const Keyframe keyframe = decode_keyframe(bytes, room.environment.world);
      Timeline timeline({room.environment.world, abilities, nullptr}, keyframe, 1);
      for (int tick = 0; tick < 3; ++tick) timeline.advance(keyframe.inputs);
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, kTries / 10);
  EXPECT_LT(refused, kTries * 9 / 10);
}

}  // namespace
}  // namespace foothold::test
