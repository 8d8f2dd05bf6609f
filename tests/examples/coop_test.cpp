#include <gtest/gtest.h>

#include <map>
#include <random>

#include "examples/coop/bot.hpp"
#include "examples/coop/game.hpp"
#include "tests/examples/table.hpp"
#include "tests/support/seeds.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

constexpr ShapeId kCoopDoor{1};

bool is_solved(const Table::Seat& seat) { return confirms(seat.client, coop::Stage::done); }

/// It knows the way, but half of the time it stands still, or runs and jumps anywhere.
class Dawdler {
 public:
  explicit Dawdler(std::uint64_t seed) : random_(seed) {}

  Input operator()(const Client& client) {
    if (client.self()->tick >= until_) {
      mood_ = static_cast<int>(random_() % 4);
      whim_ = {.x = to_axis(static_cast<double>(random_() % 3) - 1), .jump = random_() % 2 == 0};
      until_ = client.self()->tick + static_cast<int>(10 + random_() % (mood_ == 0 ? 20 : 120));
    }
    return mood_ == 0 ? whim_ : mood_ == 1 ? Input{} : bot_(client);
  }

 private:
  std::mt19937_64 random_;
  coop::Bot bot_;
  Tick until_;
  int mood_ = 0;
  Input whim_;
};

TEST(Coop, TwoBotsSolveItAndEachDrawsThemTouching) {
  for_each_seed(4, [](std::uint64_t seed) {
    Table table(coop::world(), coop::abilities(), seed);
    table.join(coop::Bot());
    table.join(coop::Bot());
    EXPECT_TRUE(table.play_until(30s, is_solved));
    for (const Table::Seat& seat : table.seats) {
      EXPECT_GT(seat.check.riding_frames, 0);
      EXPECT_GT(seat.check.pushing_frames, 100);
    }
  });
}

TEST(Coop, ABotSolvesItWithAPartnerWhoDawdles) {
  for_each_seed(8, [](std::uint64_t seed) {
    Table table(coop::world(), coop::abilities(), seed);
    if (seed % 2 == 0) table.join(coop::Bot());
    table.join(Dawdler(seed));
    if (seed % 2 == 1) table.join(coop::Bot());
    EXPECT_TRUE(table.play_until(180s, is_solved));
  });
}

TEST(Coop, NobodyReachesTheLedgeAlone) {
  Table table(coop::world(), coop::abilities(), 0);
  table.join([](const Client& client) {
    const std::int64_t tick = client.self()->tick.count;
    return Input{
        .x = kFullAxis, .y = kFullAxis, .jump = tick % 30 < 25, .dash = tick % 47 == 0, .grab = true};
  });
  EXPECT_FALSE(
      table.play_until(20s, [](const Table::Seat& seat) { return seat.client.self()->position.x > 8; }));
  EXPECT_NEAR(table.seats[0].client.self()->position.x, 7.75, 0.01);
}

TEST(Coop, APlateOpensItsDoorOnTheNextTick) {
  for_each_seed(3, [](std::uint64_t seed) {
    Table table(coop::world(), coop::abilities(), seed);
    table.join(coop::Bot());
    table.join(coop::Bot());

    std::map<PlayerId, Tick> pressing_since;
    int openings = 0;
    EXPECT_TRUE(table.play_until(30s, [&](const Table::Seat& seat) {
      const PlayerView& self = *seat.client.self();
      const World& world = *seat.client.world();
      if (world.marker_touching(world.body(self.state.position), "door") == MarkerId::none) {
        pressing_since.erase(self.id);
      } else if (const auto [since, is_new] = pressing_since.try_emplace(self.id, self.tick); is_new) {
        openings += seat.client.is_on(kCoopDoor);
      } else if (self.tick > since->second) {
        EXPECT_FALSE(seat.client.is_on(kCoopDoor)) << "tick " << self.tick.count;
      }
      return is_solved(seat);
    }));
    EXPECT_GT(openings, 0);
  });
}

}  // namespace
}  // namespace foothold::test
