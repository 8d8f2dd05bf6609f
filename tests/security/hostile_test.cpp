// Messages that pass every check of their form, and once did harm.
#include <world_generated.h>

#include "foothold/client.hpp"
#include "foothold/files.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "server/internals.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/input_packet.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "shared/net/protocol/world_packing.hpp"
#include "tests/formats/refusal.hpp"

namespace foothold::test {
namespace {

// The verifier would visit 10^12 strings for these 8 MB, which takes an hour.
TEST(HostileServer, AWorldOfSharedStringsIsRefusedBeforeItIsWalked) {
  constexpr std::size_t kRepeats = 1'000'000;
  for (const bool in_markers : {false, true}) {
    flatbuffers::FlatBufferBuilder builder;
    const auto strings = builder.CreateVector(std::vector(kRepeats, builder.CreateString("x")));
    const std::vector surfaces(in_markers ? 0 : kRepeats, wire::CreateSurface(builder, 0, 0, strings));
    const std::vector markers(in_markers ? kRepeats : 0,
                              wire::CreateMarker(builder, 0, nullptr, nullptr, strings));
    builder.Finish(
        wire::CreateWorldDirect(builder, nullptr, &surfaces, nullptr, nullptr, nullptr, nullptr, &markers));
    const Buffer bytes(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());
    EXPECT_THAT(refusal([&] { decode_world(bytes); }), HasSubstr("more than its size allows"));
  }
}

TEST(HostileServer, ResumingInAnotherWorldLeavesNoIdOfTheOld) {
  MemoryNetwork network;
  std::optional<Server> genuine(std::in_place, World(builtin_level()), network.server());
  Client client(network.client());
  Time now{};
  for (; now < std::chrono::seconds(1); now += duration_of(1, 60)) {
    client.update(now);
    genuine->update(now);
  }
  ASSERT_NE(client.self(), nullptr);
  ASSERT_NE(client.self()->ground.shape, ShapeId::none);

  // The connection is lost, and another server answers when the client dials again.
  ServerInternals::of(*genuine).transport->close(PeerId{1}, Reason::timed_out);
  genuine.reset();
  const std::unique_ptr<Transport> hostile = network.server();
  const Buffer world = encode_world(World(Level{}));
  const Welcome welcome{.seating = {0, {{PlayerId{1}, 0, 0}}},
                        .snapshot_rate = 30,
                        .world_digest = digest_of(world),
                        .world_bytes = world.size()};
  for (; now < std::chrono::seconds(2); now += duration_of(1, 60)) {
    client.update(now);
    while (const std::optional<TransportEvent> event = hostile->poll(now)) {
      if (event->kind != TransportEvent::Kind::connected) continue;
      hostile->send(event->peer, Channel::reliable, encode(welcome));
      for (const std::uint8_t byte : pack_world(world))
        hostile->send(event->peer, Channel::reliable, encode(WorldChunk{{byte}}));
    }
  }
  ASSERT_TRUE(client.world()->level().shapes.empty());
  EXPECT_EQ(client.self()->ground.shape, ShapeId::none);
  EXPECT_EQ(client.self()->ground.surface, SurfaceId::none);
  EXPECT_EQ(client.self()->state.support, PieceId::none);
}

// It would put a negative round trip into the operator's metrics.
TEST(HostileClient, AcknowledgingASnapshotBeforeItIsSentCountsForNothing) {
  MemoryNetwork network;
  Server server(World(builtin_level()), network.server(), {.snapshot_rate = 60});
  const std::unique_ptr<Transport> client = network.client();
  const PeerId peer = client->dial({});
  Buffer message;
  encode(InputPacket{.newest = {}, .acks = Acks{Tick{5}}}, message);
  client->send(peer, Channel::reliable, encode(Hello{}));
  client->send(peer, Channel::unreliable, message);
  for (int tick = 0; tick < 10; ++tick) server.update(duration_of(tick, 60));
  EXPECT_EQ(server.stats().snapshots, 10U);
  EXPECT_THAT(server.stats().round_trips, ::testing::IsEmpty());
}

}  // namespace
}  // namespace foothold::test
