#include "tests/attendance/venue.hpp"

namespace foothold::test {
namespace {

using Sofa = BothKinds;
INSTANTIATE_TEST_SUITE_P(WithAndWithoutContact, Sofa, testing::Bool());

TEST_P(Sofa, ShowsAFriendWithNoDelayAndNoCorrection) {
  Visitor& host = venue_.join({}, {.rtt = 150ms});
  Visitor& guest = venue_.add_guest(host, "Guest");
  venue_.run_for(3s);
  const std::uint64_t corrections = host.client.stats().corrections;
  host.bot.emplace(1, BotProfile::twitchy);
  guest.bot.emplace(2, BotProfile::twitchy);
  venue_.run_for(5s);
  ASSERT_EQ(guest.client.status(), ClientStatus::playing);
  ASSERT_NE(host.other(guest.client.id()), nullptr);
  EXPECT_EQ(host.other(guest.client.id())->tick, host.client.self()->tick);
  EXPECT_EQ(host.other(guest.client.id())->position, guest.client.self()->position);
  EXPECT_EQ(host.client.stats().corrections, corrections);
  const ServerStats stats = venue_.server().stats();
  EXPECT_EQ(stats.players, 2);
  EXPECT_EQ(stats.guests, 1);
  EXPECT_EQ(stats.transports.front().connections, 1);
}

TEST_P(Sofa, PlayersComeAndGoSingly) {
  Visitor& host = venue_.join({.room = "a"});
  host.held.x = kFullAxis;
  venue_.run_for(2s);
  const std::uint64_t corrections = host.client.stats().corrections;
  Visitor& second = venue_.add_guest(host);
  venue_.run_for(1s);
  Visitor& third = venue_.add_guest(host);
  venue_.run_for(1s);
  venue_.act("a", [&](GameRoom& room) { room.kick(second.client.id()); });
  venue_.run_for(1s);
  EXPECT_EQ(second.client.reason(), Reason::kicked);
  EXPECT_EQ(host.client.stats().corrections, corrections);
  venue_.leave(host);
  venue_.run_for(1s);
  EXPECT_EQ(third.client.status(), ClientStatus::playing);
  EXPECT_TRUE(third.client.others().empty());
  EXPECT_EQ(venue_.log, "a join 1; a join 2; a join 3; a leave 2 kicked; a leave 1 left; ");
}

TEST_P(Sofa, MessagesAreEachPlayersOwn) {
  Visitor& host = venue_.join({.room = "a"});
  Visitor& guest = venue_.add_guest(host);
  venue_.run_for(1s);
  EXPECT_TRUE(guest.client.send(bytes_of("hi")));
  venue_.act("a", [&](GameRoom& room) {
    room.send(guest.client.id(), bytes_of("you")), room.broadcast(bytes_of("all"));
  });
  venue_.run_for(1s);
  EXPECT_EQ(host.heard, std::vector<std::string>{"all"});
  EXPECT_EQ(guest.heard, (std::vector<std::string>{"you", "all"}));
  EXPECT_TRUE(venue_.log.ends_with("a message 2 hi; ")) << venue_.log;
}

TEST_P(Sofa, IsResumedWholeAndTheGameHearsOfTheDrop) {
  Visitor& host = venue_.join({.room = "a"});
  Visitor& guest = venue_.add_guest(host);
  venue_.run_for(1s);
  venue_.log.clear();
  host.client.suspend();
  const std::string ticket = host.client.ticket();
  venue_.leave(guest);
  venue_.leave(host);
  venue_.run_for(200ms);
  EXPECT_EQ(venue_.log, "a drop 1; a drop 2; ");
  const Visitor& again = venue_.add_guest(venue_.join({.ticket = ticket}));
  venue_.run_for(1s);
  EXPECT_EQ(again.client.status(), ClientStatus::playing);
  EXPECT_EQ(again.client.id(), PlayerId{2});
  EXPECT_EQ(venue_.log, "a drop 1; a drop 2; a resume 1; a resume 2; ");
}

TEST(SofaLimits, RefuseOnlyTheOneTooMany) {
  Venue venue(venue_world(false), {.room_size = 3, .local_players = 2});
  Visitor& host = venue.join();
  const Visitor& second = venue.add_guest(host);
  const Visitor& third = venue.add_guest(host);
  venue.run_for(1s);
  EXPECT_EQ(second.client.status(), ClientStatus::playing);
  EXPECT_EQ(third.client.reason(), Reason::too_many_local_players);
  const Visitor& pair = venue.add_guest(venue.join());
  venue.run_for(1s);
  EXPECT_EQ(pair.client.status(), ClientStatus::playing);
  EXPECT_NE(pair.client.room(), host.client.room()) << "it has only one seat left";
}

}  // namespace
}  // namespace foothold::test
