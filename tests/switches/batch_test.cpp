// Switches in bulk, on the wire and in a file, well formed and not.
#include <gmock/gmock.h>

#include "client/switch_receiver.hpp"
#include "shared/replay/block_codec.hpp"
#include "shared/replay/container.hpp"
#include "shared/replay/recording.hpp"
#include "shared/support/random.hpp"
#include "tests/game/table.hpp"

namespace foothold::test {
namespace {

SwitchBatch sample_batch() {
  return {Tick{std::int64_t{1} << 40},
          SwitchBase{Tick{std::int64_t{1} << 40} - 128, {{0, 3}, {4, 1}, {90, 10}}},
          {{Tick{std::int64_t{1} << 40} - 5, true, {{1, 2}}},
           {Tick{std::int64_t{1} << 40} + 900, false, {{50, 7}}}}};
}

World hundred_shapes() { return World({{{0, 0}}, std::vector(100, solid(-9, -1, 9, 0))}); }

TEST(Batch, HasTheBitsThatTheProtocolPageGives) {
  // Tick 1, no base. A group: +0, off, one run, orders 0 and 0, gap 2, length 1. The end.
  EXPECT_EQ(encode(SwitchBatch{Tick{1}, {}, {{Tick{1}, false, {{2, 1}}}}}),
            (Buffer{1, 0, 0, 0, 0, 0x30, 0x01, 0x38}));
}

TEST(Batch, GroupsKeepTheLastWordOnEachShapeAndTick) {
  EXPECT_EQ(grouped({{ShapeId{3}, Tick{9}, false},
                     {ShapeId{2}, Tick{9}, true},
                     {ShapeId{2}, Tick{4}, true},
                     {ShapeId{7}, Tick{9}, true},
                     {ShapeId{2}, Tick{9}, false}}),
            (std::vector<SwitchGroup>{
                {Tick{4}, true, {{2, 1}}}, {Tick{9}, false, {{2, 2}}}, {Tick{9}, true, {{7, 1}}}}));
}

TEST(Batch, AnyShareOfAMillionShapesTakesLittleMoreThanABitEach) {
  Random random(1);
  for (const auto& [share, most] :
       {std::pair{0.0, 9U}, {0.001, 2'000U}, {0.5, 143'000U}, {0.9, 72'000U}, {1.0, 14U}}) {
    SwitchBatch batch{Tick{7}, SwitchBase{Tick{7}}};
    for (std::uint32_t shape = 0; shape < 1'000'000; ++shape) {
      if (random.chance(share)) add_shape(batch.base->off, ShapeId{shape});
    }
    const Buffer bytes = encode(batch);
    EXPECT_LE(bytes.size(), most) << share;
    EXPECT_TRUE(decode_switch_batch(bytes, 1'000'000) == batch);
  }
}

TEST(Batch, OneThatIsCutOrBeyondTheLevelIsMalformed) {
  const Buffer bytes = encode(sample_batch());
  EXPECT_TRUE(decode_switch_batch(bytes, 100) == sample_batch());
  EXPECT_FALSE(decode_switch_batch(bytes, 99));
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_FALSE(decode_switch_batch(Bytes(bytes).first(size), 100)) << size;
  EXPECT_FALSE(decode_switch_batch(encode(SwitchBatch{{}, {}, {SwitchGroup{}}}), 100));
  for (const std::size_t groups : {660U, 661U}) {
    const SwitchBatch flood{{}, {}, std::vector(groups, SwitchGroup{{}, false, {{0, 100}}})};
    EXPECT_EQ(decode_switch_batch(encode(flood), 100).has_value(), groups == 660);
  }
}

TEST(Receiver, TakesNoMoreThanItsLevelAllows) {
  const Environment environment{hundred_shapes(), {}, std::make_shared<ShapeSwitches>()};
  SwitchReceiver endless(environment, nullptr);
  int chunks = 0;
  while (chunks < 9'999 && endless.receive(SwitchChunk{Buffer(1'024)})) ++chunks;
  EXPECT_EQ(chunks, 1'031);

  SwitchReceiver flooded(environment, nullptr);
  for (std::int64_t from = 1; from < 9'999; ++from) {
    if (!flooded.receive({encode(SwitchBatch{{}, {}, {{Tick{from}, false, {{0, 100}}}}}), true})) break;
  }
  EXPECT_EQ(environment.switches->size(), 132'100U);
}

TEST(Receiver, ASnapshotThatABatchHasOvertakenUndoesNothing) {
  const Environment environment{hundred_shapes(), {}, std::make_shared<ShapeSwitches>()};
  SwitchReceiver receiver(environment, nullptr);
  ASSERT_TRUE(receiver.receive({encode(SwitchBatch{Tick{9}, {}, {{Tick{50}, false, {{1, 2}}}}}), true}));
  ASSERT_TRUE(receiver.receive(GameDelta{{}, {{ShapeId{1}, Tick{50}, true}}, {}}, Tick{8}));
  ASSERT_TRUE(receiver.receive(GameDelta{{}, {{ShapeId{2}, Tick{50}, true}}, {}, 1}, Tick{10}));
  EXPECT_FALSE(environment.switches->is_on(ShapeId{1}, Tick{50}));
  EXPECT_TRUE(environment.switches->is_on(ShapeId{2}, Tick{50}));
}

TEST(Receiver, AClientLeavesAServerWhoseBatchIsMalformed) {
  MemoryNetwork network;
  const auto wire = network.server();
  Client client(network.client(), {.known_world = hundred_shapes()});
  for (Time now{}; now < 1s; now += 20ms) {
    client.update(now);
    while (const std::optional<TransportEvent> event = wire->poll(now)) {
      if (event->kind != TransportEvent::Kind::received || event->channel != Channel::reliable) continue;
      const std::uint64_t digest = std::get<Hello>(decode_client_message(event->data).value()).known_world;
      wire->send(event->peer, Channel::reliable,
                 encode(Welcome{{0, {{PlayerId{1}, 0, 0}}}, "", "", {}, 30, 9, digest, 1}));
      wire->send(event->peer, Channel::reliable,
                 encode(SwitchChunk{encode(SwitchBatch{{}, SwitchBase{{}, {{100, 1}}}}), true}));
    }
  }
  EXPECT_EQ(client.reason(), Reason::malformed);
  EXPECT_EQ(client.switches()->size(), 0U);
}

/// Of a file that switches these shapes off in each of so many ticks.
std::string refusal_of_groups(const ShapeRuns& shapes, int ticks) {
  replay::Block block{replay::Header{"cave"}, hundred_shapes()};
  for (Tick from; from.count < ticks; ++from)
    block.switches.push_back({{}, {{}, from}, std::make_shared<ShapeRuns>(shapes)});
  Buffer file = replay::preamble();
  const Buffer packed = replay::Packer().pack(encode(block));
  file.insert(file.end(), packed.begin(), packed.end());
  try {
    return std::to_string(replay::read_recording(file, "name").switch_count);
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Groups, AFileWithTooManyIsRefused) {
  using testing::HasSubstr;
  EXPECT_EQ(refusal_of_groups({{0, 10}, {98, 2}}, 3), "36");
  EXPECT_THAT(refusal_of_groups({{0, 10}, {98, 3}}, 3), HasSubstr("a shape that the level lacks"));
  EXPECT_THAT(refusal_of_groups({{0, 5'000'000}}, 1), HasSubstr("a group of switches is malformed"));
  EXPECT_THAT(refusal_of_groups({{0, 100}}, 4'000), HasSubstr("more switches than any room"));
  EXPECT_THAT(refusal_of_groups({{0, 2'000'000}}, 40), HasSubstr("more switches than any recording"));
}

}  // namespace
}  // namespace foothold::test
