// 256 standard bots on the motif level, through the controller and through Box2D, and 256 twitchy ones in
// stalls. An item is one character's tick.
#include <benchmark/benchmark.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/bots/bot.hpp"
#include "foothold/controller.hpp"
#include "tests/bench/box2d_game.hpp"
#include "tests/bench/motif_level.hpp"
#include "tests/bench/stall_level.hpp"

namespace foothold::bench {
namespace {

constexpr int kWarmUpTicks = 300;
constexpr int kTimedTicks = 1'800;

class ControllerGame {
 public:
  explicit ControllerGame(const Level& level) : ControllerGame(World(level)) {}
  explicit ControllerGame(const World& world) {
    for (std::size_t i = 0; i < world.level().spawns.size(); ++i) {
      Controller controller(world);
      const CharacterState state = controller.spawn(i);
      players_.push_back({std::move(controller), state});
    }
  }

  void tick(const Input* inputs, Tally& tally) {
    for (Player& player : players_) {
      StepResult result = player.controller.step(player.state, *inputs++, tick_);
      benchmark::DoNotOptimize(result);
      tally.grounded += result.ground.grounded ? 1 : 0;
      tally.near_edge += result.ground.near_edge ? 1 : 0;
      for (const Event& event : result.events) tally.jumps += event.type == EventType::jumped ? 1 : 0;
    }
    ++tick_;
  }

 private:
  struct Player {
    Controller controller;
    CharacterState state;
  };

  std::vector<Player> players_;
  Tick tick_;
};

/// Tick by tick. They are drawn beforehand, so that neither side is timed playing the bots.
std::vector<Input> bot_inputs(BotProfile profile) {
  std::vector<Bot> bots;
  bots.reserve(kCharacters);
  for (int i = 0; i < kCharacters; ++i) bots.emplace_back(i, profile);
  std::vector<Input> inputs;
  for (int tick = 0; tick < kWarmUpTicks + kTimedTicks; ++tick) {
    for (Bot& bot : bots) inputs.push_back(bot.next());
  }
  return inputs;
}

template <class Game, class Place>
void play(benchmark::State& run, const Place& place, const std::vector<Input>& inputs) {
  std::optional<Game> game;
  Tally tally;
  const auto play_ticks = [&](int first, int count) {
    tally = {};
    for (int tick = first; tick < first + count; ++tick) game->tick(&inputs[tick * kCharacters], tally);
  };
  while (run.KeepRunning()) {
    run.PauseTiming();
    game.emplace(place);
    play_ticks(0, kWarmUpTicks);
    run.ResumeTiming();
    play_ticks(kWarmUpTicks, kTimedTicks);
  }

  using benchmark::Counter;
  constexpr double kItems = kTimedTicks * kCharacters;
  run.SetItemsProcessed(run.iterations() * kTimedTicks * kCharacters);
  run.counters["character_tick"] = Counter(kItems, Counter::kIsIterationInvariantRate | Counter::kInvert);
  run.counters["grounded"] = static_cast<double>(tally.grounded) / kItems;
  run.counters["near_edge"] = static_cast<double>(tally.near_edge) / kItems;
  run.counters["jumps"] = static_cast<double>(tally.jumps);
}

/// The share of the timed ticks that go to each activity. It plays them once more, so that counting is not
/// timed.
void count_activities(benchmark::State& run, const World& world, const std::vector<Input>& inputs) {
  std::map<std::string, int> counts;
  for (int index = 0; index < kCharacters; ++index) {
    Controller controller(world);
    CharacterState state = controller.spawn(index);
    for (int tick = 0; tick < kWarmUpTicks + kTimedTicks; ++tick) {
      const GroundReport ground =
          controller.step(state, inputs[tick * kCharacters + index], Tick{tick}).ground;
      if (tick < kWarmUpTicks) continue;
      for (const Mode mode :
           {Mode::dash, Mode::wall_slide, Mode::wall_grab, Mode::climb, Mode::swim, Mode::crouch})
        counts[std::string(name_of(mode))] += state.mode == mode ? 1 : 0;
      counts["upside_down"] += state.upside_down;
      if (!ground.grounded) continue;
      counts["on_platform"] += world.level().shapes[static_cast<std::size_t>(ground.shape)].path ? 1 : 0;
      counts["on_belt"] +=
          world.settings().surfaces[static_cast<std::size_t>(ground.surface)].belt != 0 ? 1 : 0;
    }
  }
  for (const auto& [name, count] : counts)
    run.counters[name] = static_cast<double>(count) / (kTimedTicks * kCharacters);
}

void controller(benchmark::State& run, Layout layout) {
  play<ControllerGame>(run, motif_level(layout), bot_inputs(BotProfile::standard));
}
void box2d_baseline(benchmark::State& run, Layout layout) {
  play<Box2dGame>(run, motif_level(layout), bot_inputs(BotProfile::standard));
}

void busy_controller(benchmark::State& run) {
  const World world = stall_world();
  const std::vector<Input> inputs = bot_inputs(BotProfile::twitchy);
  play<ControllerGame>(run, world, inputs);
  count_activities(run, world, inputs);
}

BENCHMARK_CAPTURE(controller, merged, {Cut::merged})->Unit(benchmark::kMillisecond);
BENCHMARK(busy_controller)->Name("controller/busy")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(box2d_baseline, merged, {Cut::merged})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(controller, cells, {Cut::cells})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(box2d_baseline, cells, {Cut::cells})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(controller, large_merged, {Cut::merged, 800})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(controller, large_cells, {Cut::cells, 800})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(controller, large_merged_with_movers, {Cut::merged, 800, 1'000})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(controller, large_cells_with_movers, {Cut::cells, 800, 1'000})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace foothold::bench
