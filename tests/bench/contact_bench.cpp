// The CPU time of a client's frame in a room with contact: 16 standard bots on the `awful` link. The argument
// is the number of crates. All 16 clients are timed, one frame at a time.
#include <benchmark/benchmark.h>

#include <vector>

#include "client/bots/report.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/net/protocol/protocol.hpp"
#include "shared/support/platform/process.hpp"
#include "tests/support/contact_arena.hpp"

namespace foothold::bench {
namespace {

void contact_frame(benchmark::State& run) {
  constexpr int kUntimedFrames = 300;
  constexpr int kTimedFrames = 1'800;
  const World world(test::arena_level(static_cast<int>(run.range())), test::contact_settings());
  MemoryNetwork network;
  Server server(world, network.server());
  std::vector<Client> clients;
  std::vector<Bot> bots;
  for (std::uint64_t seed = 1; seed <= 16; ++seed) {
    clients.emplace_back(std::make_unique<SimulatedLink>(network.client(), *link_named("awful"), seed));
    bots.emplace_back(seed, BotProfile::standard);
  }

  std::vector<double> frames;
  Time serving{};
  while (run.KeepRunning()) {
    for (int tick = 0; tick < kUntimedFrames + kTimedFrames; ++tick) {
      const Time now = duration_of(tick, 60) + Time{1};
      const Time before = platform::cpu_time();
      server.update(now);
      if (tick >= kUntimedFrames) serving += platform::cpu_time() - before;
      for (std::size_t index = 0; index < clients.size(); ++index) {
        clients[index].set_input(bots[index].next());
        const Time start = platform::cpu_time();
        clients[index].update(now);
        if (tick >= kUntimedFrames)
          frames.push_back(static_cast<double>((platform::cpu_time() - start).count()));
      }
    }
  }
  for (const Client& client : clients) {
    if (client.status() != ClientStatus::playing || client.stats().desyncs > 0)
      return run.SkipWithError("a client dropped out or desynced");
  }
  run.counters["median_us"] = percentile(frames, 0.5);
  run.counters["p99_us"] = percentile(frames, 0.99);
  run.counters["server_tick_us"] = static_cast<double>(serving.count()) / kTimedFrames;
}

BENCHMARK(contact_frame)->Arg(0)->Arg(64)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace foothold::bench
