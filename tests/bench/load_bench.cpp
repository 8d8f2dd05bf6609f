// The time and memory that making a `World` takes, by the number of shapes. An item is a shape.
#include <benchmark/benchmark.h>

#include <optional>

#include "foothold/world.hpp"
#include "tests/support/heap.hpp"

namespace foothold::bench {
namespace {

using test::heap_bytes;

/// Rows of a thousand tiles: eight boxes, a slope and a one-way platform in turn.
Level tiles(int count) {
  Level level;
  level.shapes.reserve(count);
  for (int i = 0; i < count; ++i) {
    const int row = i / 1'000;
    const Point low{static_cast<double>(i % 1'000), row * 3.0};
    const Point high = low + Point{1, 1};
    if (i % 10 == 8) {
      level.shapes.push_back({ShapeKind::solid, Geometry::polygon, {low, {high.x, low.y}, high}});
    } else {
      level.shapes.push_back(
          {i % 10 == 9 ? ShapeKind::one_way : ShapeKind::solid, Geometry::box, {low, high}});
    }
  }
  return level;
}

void load(benchmark::State& run) {
  const auto shapes = static_cast<double>(run.range());
  std::optional<World> world;
  while (run.KeepRunning()) {
    run.PauseTiming();
    world.reset();
    const double before = heap_bytes();
    Level level = tiles(static_cast<int>(run.range()));
    run.ResumeTiming();
    world.emplace(std::move(level));
    run.counters["bytes_per_shape"] = (heap_bytes() - before) / shapes;
  }
  using benchmark::Counter;
  run.SetItemsProcessed(run.iterations() * run.range());
  run.counters["shape"] = Counter(shapes, Counter::kIsIterationInvariantRate | Counter::kInvert);
}

BENCHMARK(load)->RangeMultiplier(10)->Range(1'000, 1'000'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace foothold::bench
