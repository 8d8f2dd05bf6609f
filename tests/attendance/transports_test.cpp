#include "foothold/error.hpp"
#include "tests/attendance/venue.hpp"

namespace foothold::test {
namespace {

TEST(FurtherTransports, ShareRoomsAndLimits) {
  MemoryNetwork relay;
  ServerOptions options{.max_players = 2};
  options.transports.push_back({"relay", [&] { return relay.server(); }});
  Venue venue(venue_world(false), options);
  const auto join_by_relay = [&]() -> Visitor& {
    return venue.visitors.emplace_back(Visitor{Client(relay.client())});
  };
  const Visitor& direct = venue.join();
  const Visitor& relayed = join_by_relay();
  venue.run_for(1s);
  const Visitor& late = join_by_relay();
  venue.run_for(1s);
  EXPECT_NE(direct.other(relayed.client.id()), nullptr);
  EXPECT_NE(relayed.other(direct.client.id()), nullptr);
  EXPECT_EQ(late.client.reason(), Reason::server_full);
  EXPECT_EQ(venue.rooms.begin()->second->attendee(relayed.client.id())->transport, "relay");
  const ServerStats stats = venue.server().stats();
  ASSERT_EQ(stats.transports.size(), 2U);
  EXPECT_EQ(stats.transports[1].connections, 1);
  EXPECT_EQ(stats.traffic.bytes_sent,
            stats.transports[0].traffic.bytes_sent + stats.transports[1].traffic.bytes_sent);
}

TEST(FurtherTransports, NeedPlainNames) {
  for (const char* name : {"", "udp", "a\"b"}) {
    const ServerOptions options{.transports = {{name, [] { return MemoryNetwork().server(); }}}};
    EXPECT_THROW(Venue(venue_world(false), options), InputError) << name;
  }
}

}  // namespace
}  // namespace foothold::test
