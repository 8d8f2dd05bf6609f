// The integer arithmetic, against the platform's floating point.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "foothold/input.hpp"
#include "shared/simulation/math/exact.hpp"
#include "shared/simulation/math/fixed.hpp"
#include "shared/support/random.hpp"

namespace foothold::test {
namespace {

TEST(Fixed, RoundingIsTheSameOnBothSidesOfZero) {
  for (const int raw : {1, 127, 128, 129, 384, 1'000'001}) {
    EXPECT_EQ(in_one_tick(Speed{-raw}).raw, -in_one_tick(Speed{raw}).raw);
    EXPECT_EQ((Length{-raw} * (kOne / 2)).raw, -(Length{raw} * (kOne / 2)).raw);
  }
  EXPECT_EQ(in_one_tick(Speed{127}).raw, 0);
  EXPECT_EQ(in_one_tick(Speed{128}).raw, 1);
}

TEST(Exact, AnglesAndTangentsAreRightForEdgesOfAnySize) {
  Random random(1);
  for (int i = 0; i < 2'000; ++i) {
    const Length run{random.between(1, std::numeric_limits<int>::max() >> random.between(0, 30))};
    const Length rise{random.between(1, std::numeric_limits<int>::max() >> random.between(0, 30))};
    const double radians = std::atan2(rise.raw, run.raw);
    ASSERT_NEAR(to_degrees(incline(run, rise)), radians * 180 / std::numbers::pi, 0.0051);
    ASSERT_NEAR(to_number(tangent_of(run, rise).x), std::cos(radians), 1e-5);
    ASSERT_NEAR(to_number(tangent_of(run, rise).y), std::sin(radians), 1e-5);
  }
}

TEST(Exact, AHypotenuseIsRoundedDownEvenBeyondWhatADoubleHolds) {
  constexpr std::uint64_t kHuge = (std::uint64_t{1} << 59) + 1;
  EXPECT_EQ(hypotenuse(3 * kHuge, 4 * kHuge), 5 * kHuge);
  EXPECT_EQ(hypotenuse(3 * kHuge, 4 * kHuge - 1), 5 * kHuge - 1);
}

TEST(Axes, AStickIsClampedAndNanIsCentred) {
  EXPECT_EQ(to_axis(-0.5), -50);
  EXPECT_EQ(to_axis(7), kFullAxis);
  EXPECT_EQ(to_axis(std::nan("")), 0);
}

TEST(Random, ASeedGivesThePublishedSplitMixSequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220'A839'7B1D'CDAF);
  EXPECT_EQ(random.next(), 0x6E78'9E6A'A1B9'65F4);
}

}  // namespace
}  // namespace foothold::test
