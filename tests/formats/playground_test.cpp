#include <gtest/gtest.h>

#include <algorithm>

#include "foothold/files.hpp"
#include "tests/support/feature_counts.hpp"
#include "tests/support/random_player.hpp"

namespace foothold::test {
namespace {

TEST(Playground, SixteenPlayersStartOnTheGround) {
  Controller controller(load_world("", ""));
  const std::size_t spawns = controller.world().level().spawns.size();
  EXPECT_GE(spawns, 16U);
  for (std::size_t i = 0; i < spawns; ++i) EXPECT_TRUE(controller.spawn(i).grounded) << "spawn " << i;
}

TEST(Playground, ItsLimitSlopeIsTheSteepestThatCanBeWalked) {
  const GroundReport report = Controller(load_world("", "")).probe(to_position({12.25, 1.2}));
  EXPECT_TRUE(report.grounded);
  EXPECT_EQ(report.slope_angle, kDegree * 50);
}

TEST(Playground, RandomPlayersMeetEveryFeatureWithinFiveMinutesAndStayInside) {
  const World world = load_world("", "");
  FeatureCounts counts;
  Length furthest;
  for (std::size_t index = 0; index < world.level().spawns.size(); ++index) {
    Controller controller(world);
    RandomPlayer player(index);
    CharacterState state = controller.spawn(index);
    for (Tick tick; tick.count < 300 * 60; ++tick) {
      const StepResult result = controller.step(state, player.next(), tick);
      counts.add(world, state, result);
      furthest = std::max({furthest, state.position.x, -state.position.x});
    }
  }
  EXPECT_EQ(counts.rarer_than(1), std::vector<std::string>{});
  EXPECT_LT(furthest, kMetre * 30);
}

}  // namespace
}  // namespace foothold::test
