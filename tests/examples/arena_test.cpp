#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "examples/arena/bot.hpp"
#include "examples/arena/game.hpp"
#include "tests/examples/table.hpp"
#include "tests/support/seeds.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using arena::Archer;
using arena::News;

void seat_archers(Table& table, int count, std::uint64_t seed) {
  for (int i = 0; i < count; ++i) table.join(arena::Bot(static_cast<int>(seed) * count + i));
}

bool play_to(Table& table, News news) {
  return table.play_until(10min, [&](const Table::Seat& seat) { return confirms(seat.client, news); });
}

const Archer& archer_at(const Table::Seat& seat) { return seat.client.self()->game.as<Archer>(); }

/// Checks that a stomper is drawn on its victim's head, not in its body. Returns how many stomps are new.
int check_stomps(const Client& client) {
  const std::vector<PlayerView> players = everyone_on(client);
  int stomps = 0;
  for (const auto& [kind, player, event] : client.events()) {
    if (kind != ClientEvent::Kind::happened || event.type != EventType::stomped) continue;
    const auto attacker = std::ranges::find(players, player, &PlayerView::id);
    const auto victim = std::ranges::find(players, event.other, &PlayerView::id);
    // One that is heard of late is a correction, and fades in.
    if (attacker == players.end() || victim == players.end() || event.tick < attacker->tick) continue;
    if (victim->game.as<Archer>().status == arena::Status::watching)
      continue;  // It has just been carried off.
    ++stomps;
    EXPECT_GT(attacker->position.y, victim->position.y + kBody.y / 2) << "tick " << event.tick.count;
  }
  return stomps;
}

TEST(Arena, BotsPlayAMatchAndAllSeeTheSameWinner) {
  int shots = 0;
  int stomps = 0;
  for_each_seed(2, [&](std::uint64_t seed) {
    Table table(arena::world(), arena::abilities(), seed);
    seat_archers(table, arena::kPlayers, seed);
    std::set<PlayerId> told;
    ASSERT_TRUE(table.play_until(10min, [&](const Table::Seat& seat) {
      shots += confirms(seat.client, News::shot);
      stomps += check_stomps(seat.client);
      if (confirms(seat.client, News::match_won)) told.insert(seat.client.self()->id);
      return told.size() == table.seats.size();
    }));

    const int winner = table.seats[0].client.room_data().as<arena::Match>().winner;
    for (const Table::Seat& seat : table.seats) {
      EXPECT_EQ(seat.client.room_data().as<arena::Match>().winner, winner);
      EXPECT_EQ(archer_at(seat).score == arena::kRoundsToWin, archer_at(seat).number == winner);
    }

    ASSERT_TRUE(play_to(table, News::round_begins));
    for (const Table::Seat& seat : table.seats) EXPECT_EQ(archer_at(seat).score, 0);
  });
  EXPECT_GT(shots, 0);
  EXPECT_GT(stomps, 0);
}

TEST(Arena, AnArrowLeavesTheHandAfterTheInputDelayAlone) {
  struct Bow {
    std::uint16_t held = 0;
    Tick pressed;
    int arrows = 0;
  };
  for_each_seed(3, [](std::uint64_t seed) {
    Table table(arena::world(), arena::abilities(), seed);
    seat_archers(table, arena::kPlayers, seed);
    std::map<PlayerId, Bow> bows;
    int shots = 0;

    EXPECT_TRUE(table.play_until(10min, [&](const Table::Seat& seat) {
      const PlayerView& self = *seat.client.self();
      Bow& bow = bows[self.id];
      const int arrows = archer_at(seat).arrows;
      if (std::exchange(bow.arrows, arrows) > arrows) {
        ++shots;
        EXPECT_LE(self.tick - bow.pressed, std::ceil(seat.client.stats().input_delay) + 1);
        EXPECT_TRUE(std::ranges::any_of(
            seat.client.objects(),
            [&](const ObjectView& arrow) {
              const Point from_hand = arrow.position - (self.position + Point{0, 2.0 / 3});
              return arrow.owner == self.id && std::hypot(from_hand.x, from_hand.y) < kUnseen;
            }))
            << "tick " << self.tick.count;
      }
      if (std::exchange(bow.held, seat.input.buttons) < seat.input.buttons) bow.pressed = self.tick;
      return shots >= 20;
    }));
  });
}

TEST(Arena, ANewcomerWatchesUntilTheNextRoundAndTheLastToStayTakesOne) {
  const auto stand = [](const Client& /*client*/) { return Input{}; };
  Table table(arena::world(), arena::abilities(), 0);
  table.join(stand);
  EXPECT_FALSE(table.play_until(5s, [](const Table::Seat& seat) { return archer_at(seat).number != 0; }));

  table.join(stand);
  ASSERT_TRUE(play_to(table, News::round_begins));
  const Table::Seat& newcomer = table.join(stand);
  table.play_until(3s, [](const Table::Seat& /*seat*/) { return false; });
  EXPECT_EQ(archer_at(newcomer).status, arena::Status::watching);

  table.seats.pop_front();
  ASSERT_TRUE(play_to(table, News::round_won));
  ASSERT_TRUE(play_to(table, News::round_begins));
  EXPECT_EQ(archer_at(table.seats.front()).score, 1);
  EXPECT_EQ(archer_at(newcomer).status, arena::Status::fighting);
}

}  // namespace
}  // namespace foothold::test
