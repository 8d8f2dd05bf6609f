// Loopback is exempt from this limit, so it is tested apart from the sockets.
#include "shared/net/udp/address_limit.hpp"

#include <gtest/gtest.h>

#include "shared/net/udp/address.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

constexpr std::uint32_t kHost = 1;
constexpr std::uint32_t kOtherHost = 2;

/// How many of a hundred connections get in, if each ends at once.
int visits(AddressLimit& limit, bool lost, Time now) {
  int count = 0;
  for (; count < 100 && limit.admit(kHost, now); ++count) limit.release(kHost, lost, now);
  return count;
}

TEST(AddressLimit, EachAddressHasItsOwn) {
  AddressLimit limit(2);
  EXPECT_TRUE(limit.admit(kHost, {}));
  EXPECT_TRUE(limit.admit(kHost, {}));
  EXPECT_FALSE(limit.admit(kHost, {}));
  EXPECT_TRUE(limit.admit(kOtherHost, {}));
  limit.release(kHost, false, {});
  EXPECT_TRUE(limit.admit(kHost, {}));
  EXPECT_FALSE(limit.admit(kHost, {}));
}

TEST(AddressLimit, ThoseWhoLeaveCountNoMore) {
  AddressLimit limit(2);
  EXPECT_EQ(visits(limit, false, {}), 100);
}

TEST(AddressLimit, LoopbackIsExempt) {
  AddressLimit limit(1);
  const std::uint32_t loopback = resolve("127.0.0.2:1").host;
  for (int count = 0; count < 10; ++count) EXPECT_TRUE(limit.admit(loopback, {}));
  for (int count = 0; count < 10; ++count) limit.release(loopback, true, {});
  EXPECT_TRUE(limit.admit(loopback, {}));
}

TEST(AddressLimit, JoiningAndVanishingCannotFillTheSeats) {
  AddressLimit limit(2);
  EXPECT_EQ(visits(limit, true, 1s), 6);
  EXPECT_EQ(visits(limit, true, 30s), 0);
  EXPECT_EQ(visits(limit, true, 31s), 6);
}

}  // namespace
}  // namespace foothold::test
