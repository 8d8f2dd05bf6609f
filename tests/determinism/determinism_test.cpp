#include <gtest/gtest.h>

#include "tests/determinism/scenarios.hpp"
#include "tests/support/feature_counts.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

TEST(Determinism, AMillionTicksOfEveryFeatureGiveTheGoldenHashes) {
  FeatureCounts counts;
  const std::string hashes = play_scenarios(
      FOOTHOLD_SOURCE_DIR, [&](const World& world, const CharacterState& state, const StepResult& result) {
        counts.add(world, state, result);
      });
  EXPECT_EQ(hashes, file_contents(FOOTHOLD_SOURCE_DIR "/tests/determinism/golden.txt"))
      << "If movement was meant to change, run scripts/determinism.sh --update";
  EXPECT_GE(counts.ticks(), 1'000'000);
  EXPECT_EQ(counts.rarer_than(20), std::vector<std::string>{});
}

}  // namespace
}  // namespace foothold::test
