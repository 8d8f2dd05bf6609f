#include "tests/attendance/venue.hpp"

namespace foothold::test {
namespace {

using Spectators = BothKinds;
INSTANTIATE_TEST_SUITE_P(WithAndWithoutContact, Spectators, testing::Bool());

TEST_P(Spectators, SeeThePlayersExactlyAndTakeNoSeat) {
  Visitor& player = venue_.join({.room = "a"});
  player.bot.emplace(1, BotProfile::twitchy);
  Visitor& spectator = venue_.join({.room = "a", .spectate = true});
  venue_.run_for(3s);
  EXPECT_EQ(spectator.client.status(), ClientStatus::watching);
  EXPECT_EQ(spectator.client.self(), nullptr);
  ASSERT_NE(spectator.client.followed(), nullptr);
  EXPECT_EQ(spectator.client.followed()->id, player.client.id());
  EXPECT_TRUE(spectator.client.followed()->exact);
  EXPECT_TRUE(player.client.others().empty());
  EXPECT_EQ(venue_.server().players(), 1);
  EXPECT_EQ(venue_.server().stats().spectators, 1);
}

TEST_P(Spectators, BecomePlayersAndBackWithTheirGameState) {
  Visitor& person = venue_.join({.room = "a"});
  venue_.run_for(1s);
  const PlayerId id = person.client.id();
  venue_.act("a", [&](GameRoom& room) {
    GameState game;
    game.bytes[3] = 42;
    room.set_game_state(id, game);
    EXPECT_FALSE(room.make_player(id));
    EXPECT_TRUE(room.make_spectator(id));
  });
  venue_.run_for(1s);
  EXPECT_EQ(person.client.status(), ClientStatus::watching);
  EXPECT_EQ(venue_.avatar(id), nullptr);
  venue_.act("a", [&](GameRoom& room) { room.make_player(id); });
  person.held.x = kFullAxis;
  venue_.run_for(2s);
  ASSERT_EQ(person.client.status(), ClientStatus::playing);
  EXPECT_EQ(person.client.self()->game.bytes[3], 42);
  EXPECT_GT(venue_.avatar(id)->position().x, kMetre * 5);
  EXPECT_EQ(venue_.log, "a join 1; a leave 1 role_changed; a watch 1; a unwatch 1 role_changed; a join 1; ");
}

TEST(SpectatorLimits, AreTheirOwn) {
  Venue venue(venue_world(false), {.room_size = 1, .room_spectators = 1, .max_spectators = 2});
  const auto fate = [&](const char* room, bool spectate) {
    const Visitor& visitor = venue.join({.room = room, .spectate = spectate});
    venue.run_for(1s);
    return visitor.client.reason();
  };
  EXPECT_EQ(fate("a", false), Reason::none);
  EXPECT_EQ(fate("a", true), Reason::none);
  EXPECT_EQ(fate("a", true), Reason::spectators_full);
  EXPECT_EQ(fate("b", true), Reason::none);
  EXPECT_EQ(fate("c", true), Reason::spectators_full);
  venue.log.clear();
  venue.act("a", [](GameRoom& room) { room.make_spectator(PlayerId{1}), room.make_player(PlayerId{2}); });
  EXPECT_EQ(venue.log, "a refused 1 spectators_full; a refused 2 room_full; ");
}

TEST(SpectatorLimits, LetNobodyInByDefault) {
  Venue venue(venue_world(false), {});
  const Visitor& visitor = venue.join({.spectate = true});
  venue.run_for(1s);
  EXPECT_EQ(visitor.client.reason(), Reason::spectators_full);
}

TEST(SpectatorViews, FollowAPlayerOrStayAtAPlace) {
  ServerOptions options = Venue::open_options();
  options.view = Point{20, 20};
  Venue venue(venue_world(false), options);
  venue.on_join = [](GameRoom& room, PlayerId id) {
    room.teleport(id, to_position({100.0 * static_cast<int>(id), 0}));
  };
  for (int i = 0; i < 2; ++i) venue.join(), venue.run_for(200ms);
  Visitor& spectator = venue.join({.spectate = true});
  const auto seen = [&] {
    venue.run_for(2s);
    return spectator.present;
  };
  EXPECT_EQ(seen(), std::set{PlayerId{1}});
  EXPECT_EQ(spectator.client.players().size(), 2U);
  spectator.client.follow(PlayerId{2});
  EXPECT_EQ(seen(), std::set{PlayerId{2}});
  spectator.client.look_at({95, 0});
  EXPECT_EQ(seen(), std::set{PlayerId{1}});
  EXPECT_EQ(spectator.client.followed(), nullptr);
}

}  // namespace
}  // namespace foothold::test
