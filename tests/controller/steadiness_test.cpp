// What must hold while one input is held, among shapes that stand still or move steadily.
#include "tests/controller/steadiness.hpp"

namespace foothold::test {
namespace {

TEST(UnderASteadyInput, NobodyHangs) {
  for_each_seed(100, [](std::uint64_t seed) {
    const World world = world_for(seed, {.machinery = true});
    const Oracle oracle(world);
    play_steadily(world, seed, [judge = HangJudge(world, oracle)](const Moment& moment) mutable {
      ASSERT_FALSE(judge.hangs(moment)) << moment;
    });
  });
}

TEST(UnderASteadyInput, NothingFlickers) {
  for_each_seed(100, [](std::uint64_t seed) {
    const World world = world_for(seed, {.machinery = true});
    const Oracle oracle(world);
    play_steadily(world, seed, [judge = FlickerJudge(world, oracle)](const Moment& moment) mutable {
      ASSERT_STREQ(judge.flickering(moment), nullptr) << moment;
    });
  });
}

}  // namespace
}  // namespace foothold::test
