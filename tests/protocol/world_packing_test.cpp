#include "shared/net/protocol/world_packing.hpp"

#include <gtest/gtest.h>

#include "foothold/error.hpp"
#include "shared/support/random.hpp"

namespace foothold::test {
namespace {

TEST(WorldPacking, AnyBytesComeBackHoweverTheyAreCut) {
  Random random(1);
  for (const std::size_t size :
       {std::size_t{1}, std::size_t{13}, kWorldBlockBytes, 2 * kWorldBlockBytes + 7}) {
    Buffer world(size);
    for (std::uint8_t& byte : world)
      byte = static_cast<std::uint8_t>(random.between(0, size % 2 == 0 ? 255 : 1));
    const Buffer packed = pack_world(world);
    WorldUnpacker unpacker(size);
    for (Bytes rest = packed; !rest.empty();) {
      const double before = unpacker.progress();
      ASSERT_LT(before, 1);
      const Bytes part = rest.first(std::min<std::size_t>(rest.size(), random.between(1, 1'024)));
      unpacker.add(part);
      rest = rest.subspan(part.size());
      ASSERT_GE(unpacker.progress(), before);
    }
    EXPECT_TRUE(unpacker.is_whole());
    EXPECT_EQ(unpacker.world(), world);
  }
}

TEST(WorldPacking, NothingInflatesBeyondItsRatioOrWhatWasAnnounced) {
  const Buffer packed = pack_world(Buffer(kWorldBlockBytes));
  EXPECT_EQ(packed.size(), 4 + kWorldBlockBytes / 128 + 1);

  // The same frame without its padding.
  Buffer bomb(packed.begin(), packed.begin() + 104);
  bomb[0] = 100;
  bomb[1] = 0;
  EXPECT_THROW(WorldUnpacker(kMaxWorldBytes).add(bomb), InputError);
  EXPECT_THROW(WorldUnpacker(kWorldBlockBytes - 1).add(packed), InputError);
  EXPECT_THROW(WorldUnpacker(kMaxWorldBytes).add(Buffer(4, 0xFF)), InputError);

  WorldUnpacker unpacker(kWorldBlockBytes);
  unpacker.add(packed);
  EXPECT_THROW(unpacker.add(packed), InputError);
}

}  // namespace
}  // namespace foothold::test
