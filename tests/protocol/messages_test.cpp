#include <gtest/gtest.h>

#include <string>

#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/input_packet.hpp"
#include "shared/net/protocol/snapshot.hpp"
#include "shared/support/random.hpp"
#include "tests/support/hex.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

Input random_input(Random& random, Input before) {
  const auto axis = [&](int value) {
    if (random.chance(0.5)) return static_cast<std::int8_t>(value);
    if (random.chance(0.4))
      return static_cast<std::int8_t>(std::clamp(value + random.between(-10, 10), -100, 100));
    return static_cast<std::int8_t>(random.chance(0.5) ? 100 * random.between(-1, 1)
                                                       : random.between(-100, 100));
  };
  return {axis(before.x), axis(before.y), random.chance(0.5), random.chance(0.2), random.chance(0.2)};
}

Buffer sample_input_packet() {
  Buffer message;
  encode(InputPacket{7,
                     Tick{1'000},
                     0xDEAD'BEEF,
                     {{100, 0}, {100, 0}, {100, 0, true}, {-37, -100, true}},
                     Acks{Tick{990}, 0b10},
                     {3}},
         message);
  return message;
}

Buffer sample_snapshot(const World& world) {
  const CharacterState state = Controller(world).spawn(0);
  SnapshotWriter writer;
  writer.start({Tick{1'000}, 7, 1, Tick{999}, 8, OwnState{state, 2, 1}});
  ChangeListWriter usual = writer.add_inputs(0, Tick{992}, Tick{1'000});
  usual.add(Tick{998}, edit_code({100, 0}, {100, 0, true}));
  usual.add(Tick{993}, edit_code({}, {100, 0}));
  usual.finish();
  writer.add_inputs(1, Tick{980}, Tick{997}).finish();
  writer.add_keyframe(5, PlayerId{1ULL << 40}, Tick{996}, Tick{1'000}, state, {-100, 0}).finish();
  writer.add_absence(255, EntryKind::departed);
  Buffer message;
  writer.finish(1, 0x1234, message);
  return message;
}

// A change to any of these bytes needs a new protocol version.
TEST(Wire, ItsBytesArePinned) {
  EXPECT_EQ(kProtocolVersion, 3);
  EXPECT_EQ(hex(sample_input_packet()), "0700e803efbeaddef41e1000c8f97e0a56a50600");
  EXPECT_EQ(hex(sample_snapshot(flat_world())),
            "100000000c00580004000c00100054000c000000e8030700341201014c000000000000000000000000000000"
            "0000000000000000000000000000000000000000ffffffff0000000000000000000000007800000000010100"
            "0000000000000000020001001c0000001400000004afa29498186700000000800000800c708f0a0001000000"
            "0000000000000000000000000000000000000000000000000000000000000000ffffffff0000000000000000"
            "0000000078000000000101000000000000000000");
  EXPECT_EQ(hex(encode(Hello{1, "a", "t", 9})),
            "0c000000000006000800040006000000100000000c001800040008000c0010000c0000000100000018000000"
            "0c000000090000000000000001000000740000000100000061000000");
  EXPECT_EQ(hex(encode(Welcome{{0, {{PlayerId{3}, 0, 2}}}, "a", "t", Tick{5}, 30, 9, 77, 1'000})),
            "0c0000000000060008000400060000001800000014002c0008000c0010001800060007002000140014000000"
            "00001e093c000000280000001c000000e803000005000000000000004d000000000000000000000001000000"
            "7400000001000000610000000800080000000400080000000400000001000000030000000000000000000000"
            "01020000");
}

TEST(Bits, NumbersOfEverySizeComeBack) {
  for (int order = 0; order <= 3; ++order) {
    BitWriter writer;
    for (int bits = 0; bits < 24; ++bits) {
      writer.put(number_code((1 << bits) - 1, order));
      writer.put(number_code(1 << bits, order));
    }
    BitReader reader(writer.bytes());
    for (int bits = 0; bits < 24; ++bits) {
      EXPECT_EQ(reader.number(order), (1 << bits) - 1);
      EXPECT_EQ(reader.number(order), 1 << bits);
    }
    EXPECT_FALSE(reader.failed());
  }
}

TEST(Bits, ReadingPastTheEndOrAnEndlessNumberFails) {
  const Buffer zeros(100);
  BitReader endless(zeros);
  EXPECT_EQ(endless.number(), 0);
  EXPECT_TRUE(endless.failed());
  BitReader short_one(Bytes(zeros).first(1));
  short_one.bits(8);
  EXPECT_FALSE(short_one.failed());
  short_one.flag();
  EXPECT_TRUE(short_one.failed());
}

TEST(InputPackets, AnyInputsComeBackAcrossATickWrap) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    InputPacket sent{static_cast<std::uint16_t>(random.next()), Tick{(1LL << 32) + random.between(-50, 50)},
                     static_cast<std::uint32_t>(random.next())};
    Input input;
    for (int i = random.between(0, kMaxInputsPerPacket); i > 0; --i)
      sent.inputs.push_back(input = random_input(random, input));
    sent.acks = {sent.newest - 30, 0x8001};
    Buffer message;
    encode(sent, message);

    InputPacket received;
    ASSERT_TRUE(decode(message, sent.newest - 20, received));
    EXPECT_EQ(received.newest, sent.newest);
    EXPECT_EQ(received.inputs, sent.inputs);
    EXPECT_EQ(received.hash, sent.hash);
    EXPECT_EQ(received.acks->newest, sent.acks->newest);
  }
}

TEST(InputPackets, TooManyInputsOrRequestsAreRefused) {
  Buffer message;
  InputPacket received;
  encode(InputPacket{.newest = {}, .inputs = std::vector<Input>(kMaxInputsPerPacket + 1)}, message);
  EXPECT_FALSE(decode(message, {}, received));
  encode(InputPacket{.newest = {}, .requests = std::vector<Slot>(kMaxRequestsPerPacket + 1)}, message);
  EXPECT_FALSE(decode(message, {}, received));
}

TEST(Snapshots, EveryKindOfEntryComesBack) {
  const World world = flat_world();
  Snapshot snapshot;
  ASSERT_TRUE(decode(sample_snapshot(world), Tick{900}, world, snapshot));
  EXPECT_EQ(snapshot.header.own_final, Tick{999});
  EXPECT_EQ(snapshot.header.own->late_inputs, 2);
  ASSERT_EQ(snapshot.entries.size(), 4);

  std::vector<Input> inputs;
  const Entry& usual = snapshot.entries[0];
  for_each_input(snapshot.changes_of(usual), usual.base, usual.end, {},
                 [&](Tick, Input input) { inputs.push_back(input); });
  const Input run{100, 0};
  const Input jump{100, 0, true};
  EXPECT_EQ(inputs, (std::vector{run, run, run, run, run, jump, jump, jump}));
  EXPECT_EQ(snapshot.entries[1].base, Tick{980});
  EXPECT_EQ(snapshot.entries[1].end, Tick{997});
  EXPECT_EQ(snapshot.entries[2].player, PlayerId{1ULL << 40});
  EXPECT_EQ(snapshot.entries[2].base_input.x, -100);
  EXPECT_EQ(snapshot.entries[3].slot, 255);
  EXPECT_EQ(snapshot.entries[3].kind, EntryKind::departed);
}

TEST(Snapshots, AnEntryOlderThanTheHistoryOrAChangeOutsideItsEntryIsRefused) {
  const World world = flat_world();
  const auto is_taken = [&](int span, int change_age) {
    SnapshotWriter writer;
    writer.start({Tick{1'000}, 0, 0, Tick{1'000}});
    ChangeListWriter list = writer.add_inputs(0, Tick{1'000 - span}, Tick{1'000});
    list.add(Tick{1'000 - change_age}, edit_code({}, {100, 0}));
    list.finish();
    Buffer message;
    writer.finish(0, 0, message);
    Snapshot snapshot;
    return decode(message, Tick{1'000}, world, snapshot);
  };
  EXPECT_TRUE(is_taken(127, 126));
  EXPECT_FALSE(is_taken(128, 0));
  EXPECT_FALSE(is_taken(10, 10));
}

TEST(Messages, OneCutShortIsRefusedAndOneAtAnOddAddressIsRead) {
  const World world = flat_world();
  Snapshot snapshot;
  InputPacket packet;
  const Buffer whole_snapshot = sample_snapshot(world);
  const Buffer whole_packet = sample_input_packet();
  for (std::size_t size = 0; size + 4 <= whole_snapshot.size(); ++size)
    EXPECT_FALSE(decode(Bytes(whole_snapshot).first(size), {}, world, snapshot));
  for (std::size_t size = 0; size < whole_packet.size(); ++size)
    EXPECT_FALSE(decode(Bytes(whole_packet).first(size), {}, packet));

  Buffer shifted = whole_snapshot;
  shifted.insert(shifted.begin(), 0);
  EXPECT_TRUE(decode(Bytes(shifted).subspan(1), {}, world, snapshot));
}

TEST(Control, TheLongestMessagesFit) {
  const std::string name(kMaxPlayerNameBytes, 'x');
  const Introduction person{~LocalNumber{}, name, Buffer(kMaxJoinDataBytes, 1)};
  EXPECT_TRUE(decode_client_message(encode(Hello{kProtocolVersion, name, name, 1, name, person, true, 7})));
  EXPECT_TRUE(decode_client_message(encode_to_game(Buffer(kMaxGameMessageBytes, 1), person.local)));
  EXPECT_TRUE(decode_server_message(encode_from_game(Buffer(kMaxGameMessageBytes, 1), person.local)));
  EXPECT_TRUE(decode_server_message(
      encode(RosterChanges{true, {kRosterEntriesPerMessage, {255, PlayerId{7}, name}}})));
  EXPECT_FALSE(decode_client_message(encode(Introduction{1, "two\nlines"})));
  EXPECT_FALSE(decode_server_message(encode(RosterChanges{true, {{0, PlayerId{7}, "\xFF"}}})));
}

TEST(Control, ValuesOutOfRangeAreRefused) {
  const Welcome good{{0, {{PlayerId{3}, 0, 2}}}, "a", "t", Tick{5}, 30, 9, 77, 1'000};
  EXPECT_TRUE(decode_server_message(encode(good)));
  for (const auto spoil : std::initializer_list<void (*)(Welcome&)>{
           [](Welcome& welcome) { welcome.tick = Tick{-1}; },
           [](Welcome& welcome) { welcome.snapshot_rate = 0; },
           [](Welcome& welcome) { welcome.world_bytes = kMaxWorldBytes + 1; },
           [](Welcome& welcome) {
             welcome.seating.members.push_back({PlayerId{4}, 1, 2, 1});
           },
           [](Welcome& welcome) { welcome.room.resize(65); }}) {
    Welcome welcome = good;
    spoil(welcome);
    EXPECT_FALSE(decode_server_message(encode(welcome)));
  }
  EXPECT_FALSE(decode_client_message(encode(Hello{kProtocolVersion, std::string(65, 'x')})));
  EXPECT_EQ(std::get<Hello>(*decode_client_message(encode(Hello{99, std::string(65, 'x')}))).version, 99);
}

}  // namespace
}  // namespace foothold::test
