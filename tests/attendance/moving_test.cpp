#include "tests/attendance/venue.hpp"

namespace foothold::test {
namespace {

using Moving = BothKinds;
INSTANTIATE_TEST_SUITE_P(WithAndWithoutContact, Moving, testing::Bool());

TEST_P(Moving, TakesAPartyAndItsGameStateOverTheSameConnection) {
  Visitor& host = venue_.join({.room = "lobby", .name = "Host"}, {.rtt = 150ms});
  const Visitor& guest = venue_.add_guest(host);
  venue_.run_for(2s);
  host.tap->can_dial = false;
  venue_.log.clear();
  venue_.act("lobby", [](GameRoom& room) {
    GameState game;
    game.bytes[0] = 5;
    room.set_game_state(PlayerId{2}, game);
    EXPECT_FALSE(room.move(PlayerId{2}, "lobby"));
    EXPECT_TRUE(room.move(PlayerId{2}, "match", bytes_of("red")));
  });
  venue_.run_for(350ms);
  EXPECT_EQ(guest.client.room(), "match");
  ASSERT_EQ(guest.client.status(), ClientStatus::playing);
  EXPECT_EQ(guest.client.self()->game.bytes[0], 5);
  EXPECT_EQ(guest.client.name_of(PlayerId{1}), "Host");
  EXPECT_EQ(venue_.log, "lobby leave 1 moved; lobby leave 2 moved; match join 1; match join 2; ");
  const Attendee& moved = *venue_.rooms.at("match")->attendee(PlayerId{2});
  EXPECT_EQ(moved.previous_room, "lobby");
  EXPECT_EQ(text_in(moved.handover), "red");
  EXPECT_FALSE(venue_.rooms.contains("lobby"));
  EXPECT_EQ(venue_.server().stats().moves, 2U);
}

TEST_P(Moving, ARefusedPlayerStays) {
  const Visitor& player = venue_.join({.room = "lobby"});
  venue_.run_for(1s);
  venue_.gate = [](GameRoom&, const Attendee&) { return std::optional<std::string>("locked"); };
  venue_.act("lobby", [](GameRoom& room) { room.move(PlayerId{1}, "vault"); });
  venue_.run_for(500ms);
  EXPECT_EQ(player.client.status(), ClientStatus::playing);
  EXPECT_EQ(venue_.log, "lobby join 1; lobby refused 1 locked; ");
  EXPECT_FALSE(venue_.rooms.contains("vault"));
}

TEST_P(Moving, ADroppedPlayerResumesInItsNewRoom) {
  Visitor& player = venue_.join({.room = "lobby"});
  venue_.run_for(1s);
  player.client.suspend();
  venue_.run_for(200ms);
  venue_.act("lobby", [](GameRoom& room) { room.move(PlayerId{1}, "match"); });
  const Visitor& again = venue_.join({.ticket = player.client.ticket()});
  venue_.run_for(1s);
  EXPECT_EQ(again.client.status(), ClientStatus::playing);
  EXPECT_EQ(venue_.log, "lobby join 1; lobby drop 1; lobby leave 1 moved; match join 1; ");
}

}  // namespace
}  // namespace foothold::test
