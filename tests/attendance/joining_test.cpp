#include "foothold/error.hpp"
#include "tests/attendance/venue.hpp"

namespace foothold::test {
namespace {

constexpr TokenKey kKey{7};

std::string token_for(TokenClaims claims) {
  claims.expires = std::chrono::system_clock::now() + 1h;
  return issue_token(kKey, claims);
}

TEST(JoinData, ReachesTheGameWhichMayRefuse) {
  Venue venue(venue_world(false));
  venue.gate = [](GameRoom&, const Attendee& who) -> std::optional<std::string> {
    if (text_in(who.join_data) == "open sesame") return std::nullopt;
    return "Wrong\npassword, " + who.name + std::string(300, '!');
  };
  Visitor& good = venue.join({.room = "a", .join_data = data_of("open sesame")});
  const Visitor& bad_guest = venue.add_guest(good, "Bo");
  const Visitor& bad = venue.join({.room = "b", .name = "Cy"});
  venue.run_for(1s);
  EXPECT_EQ(good.client.status(), ClientStatus::playing);
  EXPECT_EQ(bad_guest.client.reason(), Reason::refused);
  EXPECT_EQ(bad.client.reason(), Reason::refused);
  EXPECT_TRUE(bad.client.refusal().starts_with("Wrong\\x0apassword, Cy!")) << bad.client.refusal();
  EXPECT_EQ(bad.client.refusal().size(), 200U);
  EXPECT_EQ(venue.rooms.size(), 1U);
  EXPECT_EQ(venue.server().stats().refusals.at(Reason::refused), 2U);
}

TEST(JoinData, OneWhoNamesNoRoomIsOfferedToTheNext) {
  Venue venue(venue_world(false));
  venue.gate = [](GameRoom& room, const Attendee&) -> std::optional<std::string> {
    return room.attendees().empty() ? std::nullopt : std::optional<std::string>("It has begun");
  };
  const Visitor& first = venue.join();
  const Visitor& second = venue.join();
  venue.run_for(1s);
  EXPECT_EQ(second.client.status(), ClientStatus::playing);
  EXPECT_NE(first.client.room(), second.client.room());
}

TEST(Names, ReachTheOthersAndOutlastALeave) {
  Venue venue(venue_world(false));
  const Visitor& first = venue.join({.room = "a", .name = "Zoë %s"});
  venue.run_for(1s);
  const Visitor& second = venue.join({.room = "a"});
  venue.run_for(1s);
  EXPECT_EQ(second.client.name_of(PlayerId{1}), "Zoë %s");
  venue.act("a", [](GameRoom& room) {
    room.set_name(PlayerId{2}, "Two");
    room.set_name(*room.add_ai({}), "Slime");
    room.add_ai({});
    EXPECT_THROW(room.set_name(PlayerId{2}, "\x1b[2J"), InputError);
  });
  venue.run_for(200ms);
  EXPECT_EQ(first.client.name_of(PlayerId{2}), "Two");
  EXPECT_EQ(first.client.players().size(), 3U);
  venue.leave(first);
  venue.run_for(1s);
  EXPECT_EQ(second.client.players().size(), 2U);
  EXPECT_EQ(second.client.name_of(PlayerId{1}), "Zoë %s");
  EXPECT_THROW(venue.join({.name = "\xFF"}), InputError);
  EXPECT_THROW(venue.join({.join_data = Buffer(401)}), InputError);
}

TEST(TokenRights, CarryANameAndDataAndLimitRoles) {
  Venue venue(venue_world(false), Venue::open_options(), kKey);
  const std::string longest(64, 'n');
  const std::string plain = token_for({.player = PlayerId{1}, .room = "a"});
  const std::string full = token_for(
      {.player = PlayerId{2}, .room = longest, .name = longest, .data = Buffer(400, 9), .local_players = 2});
  const std::string watcher = token_for({.player = PlayerId{3}, .room = "a", .watch_only = true});
  EXPECT_TRUE(plain.starts_with("fht1."));
  EXPECT_TRUE(full.starts_with("fht2."));

  const Visitor& no_guest = venue.add_guest(venue.join({}, {}, plain));
  const Visitor& guest = venue.add_guest(venue.join({.name = "Mine"}, {}, full));
  const Visitor& hopeful = venue.join({}, {}, watcher);
  venue.run_for(1s);
  EXPECT_EQ(no_guest.client.reason(), Reason::too_many_local_players);
  ASSERT_EQ(guest.client.status(), ClientStatus::playing);
  EXPECT_EQ(guest.client.name_of(PlayerId{2}), longest);
  EXPECT_EQ(venue.rooms.at(longest)->attendee(guest.client.id())->token_data, Buffer(400, 9));
  EXPECT_EQ(hopeful.client.reason(), Reason::watch_only);

  const Visitor& spectator = venue.join({.spectate = true}, {}, watcher);
  venue.run_for(1s);
  EXPECT_EQ(spectator.client.status(), ClientStatus::watching);
  venue.act("a", [](GameRoom& room) { room.make_player(PlayerId{3}); });
  EXPECT_TRUE(venue.log.ends_with("a refused 3 watch_only; ")) << venue.log;
}

}  // namespace
}  // namespace foothold::test
