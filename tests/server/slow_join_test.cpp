// Joining over links so bad that the handshake takes seconds.
#include <gtest/gtest.h>

#include "foothold/encryption.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

struct Outcome {
  Reason reason;  ///< `none` if it got to play.
  Time took;
  int players;
};

/// The server answers connections from the start, and reads nothing until `wakes`.
Outcome join(const Link& link, std::uint64_t seed, Time wakes = {}) {
  MemoryNetwork network;
  Server server(flat_world(), encrypt_server(network.server()));
  auto simulated = std::make_unique<SimulatedLink>(network.client(), link, seed);
  Client client(encrypt_client(std::move(simulated)));
  Time now{};
  for (; client.status() == ClientStatus::connecting && now < 2min; now += 16ms) {
    if (now >= wakes) server.update(now);
    client.update(now);
  }
  EXPECT_NE(client.status(), ClientStatus::connecting);
  return {client.reason(), now, server.players()};
}

TEST(SlowJoin, ItSucceedsAtARoundTripOfSecondsAndWithHeavyLoss) {
  for (const Link& link :
       {Link{.rtt = 1s, .loss = 0.3}, Link{.rtt = 2'200ms}, Link{.rtt = 300ms, .loss = 0.7}}) {
    SCOPED_TRACE(link.rtt.count());
    for_each_seed(40, [&](std::uint64_t seed) {
      const Outcome outcome = join(link, seed);
      EXPECT_EQ(name_of(outcome.reason), "none");
      EXPECT_EQ(outcome.players, 1);
    });
  }
}

TEST(SlowJoin, AServerThatAnsweredIsWaitedForUntilTheTimeout) {
  EXPECT_EQ(join({}, 1, 12s).reason, Reason::none);
  const Outcome never = join({}, 1, 1h);
  EXPECT_EQ(never.reason, Reason::timed_out);
  EXPECT_TRUE(never.took > 14'900ms && never.took < 15'100ms);
}

TEST(SlowJoin, OneThatNeverAnsweredIsUnreachableWithinFiveSeconds) {
  const Outcome outcome = join({.loss = 1}, 1);
  EXPECT_EQ(outcome.reason, Reason::unreachable);
  EXPECT_LT(outcome.took, 5s);
}

}  // namespace
}  // namespace foothold::test
