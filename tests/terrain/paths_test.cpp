#include "tests/terrain/shapes.hpp"

namespace foothold::test {
namespace {

Shape on_a_square(bool loop, double wait, double phase) {
  Shape shape = block(-1, -1, 1, 0);
  shape.path = Path{{{0, 0}, {2, 0}, {2, 2}, {0, 2}}, 2, loop, wait, phase};
  return shape;
}

void expect_way(const Shape& shape, const std::vector<std::pair<double, Point>>& way, Tick start = {}) {
  const World world({.shapes = {shape}});
  for (const auto& [seconds, place] : way) {
    const Point offset =
        to_metres(world.offset(ShapeId{0}, start + static_cast<std::int64_t>(seconds * 60) - 1));
    EXPECT_NEAR(offset.x, place.x, kClose) << seconds;
    EXPECT_NEAR(offset.y, place.y, kClose) << seconds;
  }
}

TEST(Paths, ALoopGoesStraightOnAndDoesNotDriftInYears) {
  for (const Tick start : {Tick{}, Tick{240 * 20'000'000LL}})
    expect_way(on_a_square(true, 0, 0), {{0, {0, 0}}, {3, {0, 2}}, {3.5, {0, 1}}, {4.5, {1, 0}}}, start);
}

TEST(Paths, AWaitIsAtEachOffsetBothWaysAndOnceAtEachEnd) {
  expect_way(on_a_square(false, 0.5, 0), {{0.5, {0, 0}},
                                          {1, {1, 0}},
                                          {1.5, {2, 0}},
                                          {2, {2, 0}},
                                          {4.5, {0, 2}},
                                          {5, {0, 2}},
                                          {5.5, {1, 2}},
                                          {6.25, {2, 2}},
                                          {9, {0, 0}},
                                          {9.5, {0, 0}},
                                          {10, {1, 0}}});
}

TEST(Paths, ALoopThatIsDrawnClosedWaitsOnceAtItsStart) {
  Shape shape = on_a_square(true, 1, 0);
  shape.path->offsets.emplace_back();
  expect_way(shape, {{8, {0, 0}}, {9.5, {1, 0}}});
}

TEST(Paths, APhaseStartsPartOfTheWayRoundWaitsIncluded) {
  expect_way(on_a_square(false, 0, 4), {{0, {2, 2}}, {1.5, {1, 0}}});
  expect_way(on_a_square(true, 0.5, 6 + 1), {{0, {1, 0}}});
}

TEST(Paths, WhatIsOutOfRangeOrContradictsAPlateIsRefused) {
  EXPECT_EQ(refusal_of({.shapes = {on_a_square(true, -1, 0)}}), "shapes[0].path");
  EXPECT_EQ(refusal_of({.shapes = {on_a_square(true, 0, 3'601)}}), "shapes[0].path");
  const Level driven{.shapes = {on_a_square(true, 0, 0)},
                     .triggers = {{.shape = ShapeId{0}, .path_while = kRidden}}};
  EXPECT_EQ(refusal_of(driven, {.contact = {.enabled = true}}), "shapes[0].path.while");
}

}  // namespace
}  // namespace foothold::test
