#include "tests/controller/counted_new.hpp"
#include "tests/controller/property.hpp"
#include "tests/support/busy_game.hpp"

namespace foothold::test {
namespace {

TEST(Allocation, ATickAllocatesNothingEvenInACrowdOrOnRespawning) {
  int respawns = 0;
  for_each_seed(12, [&](std::uint64_t seed) {
    const std::size_t before_loading = allocations();
    Controller controller(world_for(seed, {.crowded = seed % 4 == 0}));
    ASSERT_GT(allocations(), before_loading) << "allocations are not being counted";

    CharacterState state = controller.spawn(0);
    RandomPlayer player(seed);
    const std::size_t before_playing = allocations();
    for (Tick tick; tick.count < 2'000; ++tick) {
      if (controller.step(state, player.next(), tick).events.contains(EventType::respawned)) ++respawns;
    }
    EXPECT_EQ(allocations(), before_playing);
  });
  EXPECT_GT(respawns, 0);
}

TEST(Allocation, NorDoesAnythingThatAnAbilityCanDo) {
  for_each_seed(4, [&](std::uint64_t seed) {
    const World plain = world_for(seed);
    Controller controller(World(plain.level(), plain.settings(), busy_profiles(plain.settings())),
                          busy_abilities());
    CharacterState state = controller.spawn(0);
    GameState game;
    BusyPlayer player(seed);
    const std::size_t before = allocations();
    for (Tick tick; tick.count < 4'000; ++tick) controller.step(state, game, player.next(), tick);
    EXPECT_EQ(allocations(), before);
    EXPECT_GT(game.as<BusyState>().shots, 0);
  });
}

}  // namespace
}  // namespace foothold::test
