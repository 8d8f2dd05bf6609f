#include "shared/content/formats/crowding.hpp"

#include <map>

#include "shared/support/random.hpp"
#include "tests/formats/refusal.hpp"

namespace foothold::test {
namespace {

Shape block_at(Point corner, Point size = {0.5, 0.5}) {
  return {ShapeKind::solid, Geometry::box, {corner, corner + size}};
}

std::string crowding_of(const std::vector<Shape>& shapes) {
  return formats::crowding_warning(World({{}, shapes})).value_or("");
}

TEST(Crowding, AHeapIsToldWithItsPlaceAndCount) {
  std::vector<Shape> shapes(formats::kMostShapesInASpot, block_at({-3, 7}));
  shapes.push_back(block_at({50, 50}));
  EXPECT_EQ(crowding_of(shapes), "");
  shapes.push_back(block_at({-16'000, -16'000}, {32'000, 32'000}));
  EXPECT_THAT(
      crowding_of(shapes),
      StartsWith("1001 shapes lie in the square metre from (-3, 7) to (-2, 8), such as shapes[1001]: "));
}

TEST(Crowding, UnmergedTilesOfATenthOfAMetreAreNoHeap) {
  std::vector<Shape> shapes;
  for (int x = 0; x < 150; ++x) {
    for (int y = 0; y < 150; ++y) shapes.push_back(block_at({x * 0.1, y * 0.1}, {0.1, 0.1}));
  }
  EXPECT_EQ(crowding_of(shapes), "");
}

TEST(Crowding, AShapeCountsAlongItsWholePath) {
  std::vector<Shape> shapes;
  for (int x = 0; x < 1'200; ++x)
    shapes.emplace_back(block_at({x + 0.0, 0})).path = Path{{{0, 0}, {-x + 0.0, 0}}, 1};
  EXPECT_THAT(crowding_of(shapes), StartsWith("1200 shapes lie in the square metre from (0, 0) to (1, 1)"));
}

TEST(Crowding, TheWorstSquareIsTheOneThatCountingEachWouldFind) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Random random(seed);
    const auto up_to = [&](int most) { return static_cast<int>(random.next() % most); };
    std::vector<Shape> shapes;
    std::map<std::pair<int, int>, int> counts;
    for (int i = 0; i < 5'000; ++i) {
      const int left = up_to(12) - 9;
      const int bottom = up_to(12) - 9;
      const int width = 4 + up_to(8);
      const int height = 4 + up_to(8);
      shapes.push_back(block_at({left + 0.0, bottom + 0.0}, {width + 0.0, height + 0.0}));
      for (int cell = 0; cell < width * height; ++cell)
        ++counts[{left + cell % width, bottom + cell / width}];
    }
    const auto [square, count] = *std::max_element(
        counts.begin(), counts.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
    EXPECT_THAT(crowding_of(shapes),
                StartsWith(std::to_string(count) + " shapes lie in the square metre from (" +
                           std::to_string(square.first) + ", " + std::to_string(square.second) + ")"));
  }
}

}  // namespace
}  // namespace foothold::test
