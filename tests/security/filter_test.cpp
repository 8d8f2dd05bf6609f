#include <enet/enet.h>
#include <gtest/gtest.h>

#include <array>

#include "shared/net/protocol/protocol.hpp"
#include "shared/net/udp/datagram_filter.hpp"

namespace foothold::test {
namespace {

// By the number of the command, as they are on the wire.
constexpr std::array<std::size_t, ENET_PROTOCOL_COMMAND_COUNT> kCommandBytes{0, 8,  48, 44, 8,  4, 6,
                                                                             8, 24, 8,  12, 16, 24};

Buffer command(std::uint8_t kind, std::size_t payload = 0) {
  Buffer bytes(kCommandBytes.at(kind));
  bytes.front() = kind;
  bytes[bytes.size() - 2] = static_cast<std::uint8_t>(payload >> 8);
  bytes.back() = static_cast<std::uint8_t>(payload);
  bytes.resize(bytes.size() + payload);
  return bytes;
}

Buffer datagram(const std::vector<Buffer>& commands, Buffer header = {0x80, 0, 0, 0}) {
  for (const Buffer& bytes : commands) header.insert(header.end(), bytes.begin(), bytes.end());
  return header;
}

TEST(DatagramFilter, PassesWhatFootholdSends) {
  const std::vector commands{command(ENET_PROTOCOL_COMMAND_ACKNOWLEDGE), command(ENET_PROTOCOL_COMMAND_PING),
                             command(ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 300),
                             command(ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED, 16)};
  EXPECT_TRUE(is_plausible_datagram(datagram(commands)));
  EXPECT_TRUE(is_plausible_datagram(datagram(commands, {0, 0})));
}

TEST(DatagramFilter, PassesEnetsOwnCommandsOnlyAtTheirSizes) {
  for (const std::uint8_t kind :
       Buffer{ENET_PROTOCOL_COMMAND_CONNECT, ENET_PROTOCOL_COMMAND_VERIFY_CONNECT,
              ENET_PROTOCOL_COMMAND_DISCONNECT, ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT,
              ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE}) {
    const Buffer whole = datagram({command(kind)});
    EXPECT_TRUE(is_plausible_datagram(whole)) << int{kind};
    EXPECT_FALSE(is_plausible_datagram(Bytes(whole).first(whole.size() - 1))) << int{kind};
  }
}

TEST(DatagramFilter, DropsWhatWouldCostMemoryWhereverItHides) {
  for (const Buffer& costly :
       {command(ENET_PROTOCOL_COMMAND_SEND_FRAGMENT), command(ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT),
        command(ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE), command(ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 15),
        command(ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED, 0), Buffer(4, 0), Buffer(4, 15)}) {
    EXPECT_FALSE(is_plausible_datagram(datagram({costly})));
    EXPECT_FALSE(is_plausible_datagram(datagram({command(ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 20), costly})));
  }
}

TEST(DatagramFilter, DropsWhatIsCutShort) {
  const Buffer whole = datagram({command(ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 20)});
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_EQ(is_plausible_datagram(Bytes(whole).first(size)), size == sizeof(ENetProtocolHeader)) << size;
}

TEST(DatagramFilter, DropsOver1200Bytes) {
  EXPECT_TRUE(is_plausible_datagram(datagram({command(ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 1'190)})));
  EXPECT_FALSE(is_plausible_datagram(datagram({command(ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 1'191)})));
}

// Each ping costs an allocation and an answer of twice its size, and no rate limit above ENet sees it.
TEST(DatagramFilter, DropsMoreCommandsThanEnetEverPacks) {
  EXPECT_TRUE(is_plausible_datagram(datagram(std::vector(32, command(ENET_PROTOCOL_COMMAND_PING)))));
  EXPECT_FALSE(is_plausible_datagram(datagram(std::vector(33, command(ENET_PROTOCOL_COMMAND_PING)))));
}

}  // namespace
}  // namespace foothold::test
