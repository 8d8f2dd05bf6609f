#include "shared/net/protocol/room_entries.hpp"

#include <gtest/gtest.h>

#include <array>

#include "shared/net/protocol/snapshot.hpp"
#include "tests/support/contact_arena.hpp"
#include "tests/support/seeds.hpp"

namespace foothold::test {
namespace {

constexpr Tick kBase{1'000};
constexpr Tick kFinal{1'010};

Buffer written(const CommittedInputs& inputs, const RoomSpan& span) {
  BitWriter writer;
  write_room_entries(writer, inputs, span);
  return {writer.bytes().begin(), writer.bytes().end()};
}

/// Pawn n is committed n ticks beyond the final one.
CommittedInputs random_room_inputs(std::size_t pawns, std::uint64_t seed) {
  CommittedInputs inputs(pawns, 256, kBase - 5);
  for (std::size_t pawn = 0; pawn < pawns; ++pawn) {
    BusyPlayer player(seed * 100 + pawn);
    while (inputs.through(pawn) < kFinal + static_cast<int>(pawn)) inputs.commit(pawn, player.next());
  }
  return inputs;
}

TEST(RoomEntries, GiveBackEveryCommittedInputAndCommand) {
  for_each_seed(20, [](std::uint64_t seed) {
    const CommittedInputs inputs = random_room_inputs(4, seed);
    const std::vector<Command> commands{{.tick = kBase + 1,
                                         .kind = Command::Kind::join,
                                         .position = {kMetre, -kMetre},
                                         .pawn = 3,
                                         .player = PlayerId{~seed}},
                                        {.tick = kBase + 1,
                                         .kind = Command::Kind::set_room_data,
                                         .bytes = {1, 0, 2},
                                         .first_byte = 4'093,
                                         .byte_count = 3},
                                        {.tick = kFinal, .kind = Command::Kind::leave, .pawn = 2}};
    const std::array<std::uint16_t, 4> aims{0, 64, 0x8000, 0};
    const bool relays = seed % 2 == 0;
    RoomEntries entries;
    ASSERT_TRUE(
        read_room_entries(written(inputs, {kBase, kFinal, relays, commands, aims}), kFinal, 128, entries));
    EXPECT_EQ(entries.commands, commands);
    ASSERT_EQ(entries.pawns.size(), 4);
    for (std::size_t pawn = 0; pawn < 4; ++pawn) {
      const RoomEntries::Pawn& entry = entries.pawns[pawn];
      EXPECT_EQ(entry.through, relays ? inputs.through(pawn) : kFinal);
      EXPECT_EQ(entry.aim, aims[pawn]);
      for_each_input(entries.changes_of(entry), entries.base, entry.through, inputs.at(kBase, pawn),
                     [&](Tick tick, Input input) { EXPECT_EQ(input, inputs.at(tick, pawn)); });
    }
  });
}

TEST(RoomEntries, ThoseOutOfRangeOrCutShortAreRefused) {
  const CommittedInputs inputs = random_room_inputs(2, 1);
  RoomEntries entries;
  const auto takes = [&](const Command& command) {
    return read_room_entries(written(inputs, {kBase, kFinal, true, {&command, 1}}), kFinal, 128, entries);
  };
  using Kind = Command::Kind;
  EXPECT_TRUE(takes({.tick = kFinal, .kind = Kind::leave, .pawn = 1}));
  EXPECT_FALSE(takes({.tick = kFinal, .kind = Kind::leave, .pawn = 2}));
  EXPECT_FALSE(takes({.tick = kFinal + 1, .kind = Kind::leave}));
  EXPECT_FALSE(takes({.tick = kFinal, .kind = Kind::join, .player = PlayerId::none}));
  EXPECT_FALSE(takes({.tick = kFinal, .kind = Kind::set_room_data, .first_byte = 4'094, .byte_count = 3}));
  EXPECT_FALSE(
      read_room_entries(written(CommittedInputs(65, 16, kFinal), {kFinal, kFinal}), kFinal, 128, entries));
  const Buffer whole = written(inputs, {kBase, kFinal});
  EXPECT_FALSE(read_room_entries(whole, kFinal, 10, entries));
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_FALSE(read_room_entries(Bytes(whole).first(size), kFinal, 128, entries));
}

TEST(RoomEntries, ARoomsCommandIsRefusedInAnyOtherRoom) {
  const Command leave{.tick = kFinal, .kind = Command::Kind::leave};
  BitWriter writer;
  write_commands(writer, {&leave, 1}, kBase);
  BitReader reader(writer.bytes());
  std::vector<Command> commands;
  read_commands(reader, kBase, kFinal, commands);
  EXPECT_TRUE(reader.failed());
}

TEST(RoomEntries, TheEnvelopeHoldsEveryField) {
  const Buffer entries = written(random_room_inputs(3, 1), {kBase, kFinal});
  const World world(arena_level(), contact_settings());
  for (std::size_t size = 1; size < 9; ++size) {
    const Buffer game(size);
    Buffer message;
    encode({.tick = kFinal + 2, .own_final = kFinal, .epoch = 7, .game_delta = game, .seat = 1, .seating = 1},
           RoomSummary{5, 6, 7}, entries, message);
    EXPECT_LE(message.size(), kRoomEnvelopeBytes + entries.size() + size);
    Snapshot snapshot;
    ASSERT_TRUE(decode(message, kBase, world, snapshot, 7));
    EXPECT_EQ(snapshot.room.hash, 5);
    EXPECT_EQ(snapshot.room.lost_inputs, 7);
    EXPECT_EQ(snapshot.room_entries.base, kBase);
    EXPECT_FALSE(decode(message, kBase, World(arena_level()), snapshot, 7));
  }
}

}  // namespace
}  // namespace foothold::test
