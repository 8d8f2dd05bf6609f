// Messages that pass every check of their form, and once did harm.
#include <world_generated.h>

#include "foothold/files.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/protocol/control.hpp"
#include "shared/protocol/input_packet.hpp"
#include "shared/protocol/world_codec.hpp"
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
