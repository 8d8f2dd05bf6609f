// The encrypted server against bare ENet, both over loopback with the same number and size of packets.
#include <benchmark/benchmark.h>

#include <ctime>
#include <deque>
#include <numeric>
#include <thread>

#include "client/bots/swarm.hpp"
#include "foothold/files.hpp"
#include "foothold/replay.hpp"
#include "foothold/server.hpp"
#include "foothold/udp.hpp"
#include "shared/net/transport/overhead.hpp"
#include "tests/bench/bare_enet.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::bench {
namespace {

using namespace std::chrono_literals;

constexpr Time kTick = Time{1s} / 60 + 1us;

double thread_cpu_us() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
}

template <class Work>
double cpu_us_of(Work work) {
  const double start = thread_cpu_us();
  work();
  return thread_cpu_us() - start;
}

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

struct Sizes {
  std::size_t input = 0;
  std::size_t snapshot = 0;
};

/// The mean size of what the server hands to ENet and takes from it, between two moments.
Sizes sizes_between(const ServerStats& before, const ServerStats& after) {
  const auto size = [](std::uint64_t bytes, std::uint64_t count) {
    return (bytes + count / 2) / count - kIpAndUdpBytes - kEnetBytes;
  };
  return {size(after.traffic.bytes_received - before.traffic.bytes_received,
               after.player_ticks - before.player_ticks),
          size(after.traffic.bytes_sent - before.traffic.bytes_sent, after.snapshots - before.snapshots)};
}

struct Listening {
  explicit Listening(int clients, int room_size, std::shared_ptr<Recorder> recorder = {})
      : Listening(listen_udp("127.0.0.1:0", {.max_connections = clients}), clients, room_size,
                  std::move(recorder)) {}
  Listening(UdpListener listener, int clients, int room_size, std::shared_ptr<Recorder> recorder)
      : address("127.0.0.1:" + std::to_string(listener.port)),
        server(world, std::move(listener.transport),
               {.room_size = room_size, .max_players = clients, .recorder = std::move(recorder)}) {}

  World world{builtin_level()};
  std::string address;
  Server server;
};

/// Real sockets on a virtual clock: the bots take their turn, and then the server takes its own.
class Lockstep : public Listening {
 public:
  using Listening::Listening;

  void add_bot() {
    bots.emplace_back(connect_udp(address), BotPlan{.options = {.known_world = world}}, 0, ++joins_);
  }

  void run_bots() {
    now_ += kTick;
    for (BotPlayer& bot : bots) bot.update(now_);
  }
  void run_server() { server.update(now_); }

  [[nodiscard]] bool all_playing() const {
    return std::all_of(bots.begin(), bots.end(),
                       [](const BotPlayer& bot) { return bot.client().status() == ClientStatus::playing; });
  }

  std::deque<BotPlayer> bots;

 private:
  std::uint64_t joins_ = 0;
  Time now_{};
};

void report_ticks(benchmark::State& state, int clients, const std::vector<double>& ours,
                  const std::vector<double>& bare) {
  state.counters["us_per_client_tick"] = mean(ours) / clients;
  state.counters["bare_us_per_client_tick"] = mean(bare) / clients;
  state.counters["ratio"] = mean(ours) / mean(bare);
  state.counters["p99_ms"] = percentile(ours, 0.99) / 1e3;
  state.counters["bare_p99_ms"] = percentile(bare, 0.99) / 1e3;
  state.counters["p99_ratio"] = percentile(ours, 0.99) / percentile(bare, 0.99);
}

/// The two servers tick in turn, so that a noisy machine is noisy for both.
void server_cpu(benchmark::State& state) {
  const auto clients = static_cast<int>(state.range(0));
  raise_file_limit(2 * clients);
  Lockstep ours(clients, static_cast<int>(state.range(1)));
  BareServer bare(clients);
  std::deque<BareClient> bare_clients;
  Sizes sizes{40, 40};
  std::vector<double> our_ticks;
  std::vector<double> bare_ticks;
  const auto tick = [&] {
    ours.run_bots();
    our_ticks.push_back(cpu_us_of([&] { ours.run_server(); }));
    for (BareClient& client : bare_clients) client.frame(sizes.input);
    bare_ticks.push_back(cpu_us_of([&] { bare.tick(sizes.snapshot); }));
  };

  for (int i = 1; i <= clients; ++i) {
    ours.add_bot();
    bare_clients.emplace_back(bare.port());
    if (i % 8 == 0) tick();
  }
  for (int i = 0; i < 180; ++i) tick();
  const ServerStats warm = ours.server.stats();
  for (int i = 0; i < 60; ++i) tick();
  sizes = sizes_between(warm, ours.server.stats());
  our_ticks.clear();
  bare_ticks.clear();

  while (state.KeepRunning()) {
    tick();
    state.SetIterationTime(our_ticks.back() / 1e6);
  }
  if (!ours.all_playing() || bare.clients() != bare_clients.size())
    state.SkipWithError("not every client is connected");
  report_ticks(state, clients, our_ticks, bare_ticks);
  state.counters["input_bytes"] = static_cast<double>(sizes.input);
  state.counters["snapshot_bytes"] = static_cast<double>(sizes.snapshot);
}

BENCHMARK(server_cpu)
    ->Name("server/cpu")
    ->ArgNames({"clients", "room"})
    ->Args({100, 16})
    ->Args({1'000, 16})
    ->Args({256, 256})
    ->Iterations(600)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// A server that records and one that does not tick in turn. All other threads' time is the writer's.
void server_recording(benchmark::State& state) {
  constexpr int kClients = 512;
  raise_file_limit(2 * kClients);
  const test::ScratchFolder folder;
  Lockstep plain(kClients, 16);
  Lockstep recording(kClients, 16, std::make_shared<Recorder>(folder.path().string()));
  const auto tick = [](Lockstep& one) {
    one.run_bots();
    return cpu_us_of([&] { one.run_server(); });
  };
  for (int i = 0; i < 240; ++i) {
    for (Lockstep* one : {&plain, &recording}) {
      for (int joins = 0; joins < 8 && one->bots.size() < kClients; ++joins) one->add_bot();
      tick(*one);
    }
  }

  const auto writer_us = [] {
    return static_cast<double>(std::clock()) * 1e6 / CLOCKS_PER_SEC - thread_cpu_us();
  };
  const double writer_before = writer_us();
  std::vector<double> plain_ticks;
  std::vector<double> recording_ticks;
  while (state.KeepRunning()) {
    plain_ticks.push_back(tick(plain));
    recording_ticks.push_back(tick(recording));
    state.SetIterationTime(recording_ticks.back() / 1e6);
  }
  if (!plain.all_playing() || !recording.all_playing() || recording.server.stats().stopped_recordings > 0)
    state.SkipWithError("not every client is connected and recorded");
  state.counters["us_per_client_tick"] = mean(recording_ticks) / kClients;
  state.counters["plain_us_per_client_tick"] = mean(plain_ticks) / kClients;
  state.counters["writer_us_per_client_tick"] =
      (writer_us() - writer_before) / static_cast<double>(state.iterations()) / kClients;
}

BENCHMARK(server_recording)
    ->Name("server/recording")
    ->Iterations(600)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// Ticks at 60 Hz. Returns the wall time of each in microseconds.
template <class Work>
std::vector<double> tick_for(Time duration, Work tick) {
  std::vector<double> ticks;
  const Time end = steady_now() + duration;
  for (Time start = steady_now(); start < end; start = steady_now()) {
    const Time next = tick(start);
    ticks.push_back(static_cast<double>((steady_now() - start).count()));
    std::this_thread::sleep_for(next - steady_now());
  }
  return ticks;
}

double overruns(const std::vector<double>& ticks) {
  return static_cast<double>(
      std::count_if(ticks.begin(), ticks.end(), [](double took) { return took > kTick.count(); }));
}

std::vector<double> run_bare_in_real_time(int clients, Sizes sizes, Time duration) {
  BareServer server(clients);
  const std::jthread other_core([&](const std::stop_token& stop) {
    constexpr std::size_t kPhases = 8;  // As the swarm has.
    std::deque<BareClient> bare;
    Time next = steady_now();
    for (std::size_t phase = 0; !stop.stop_requested(); phase = (phase + 1) % kPhases) {
      if (bare.size() < static_cast<std::size_t>(clients)) bare.emplace_back(server.port());
      for (std::size_t i = phase; i < bare.size(); i += kPhases) bare[i].frame(sizes.input);
      std::this_thread::sleep_for((next += kTick / kPhases) - steady_now());
    }
  });
  Time next = steady_now();
  const auto tick = [&](Time) {
    server.tick(sizes.snapshot);
    return next += kTick;
  };
  while (server.clients() < static_cast<std::size_t>(clients)) tick_for(1s, tick);
  return tick_for(duration, tick);
}

/// One thread serves, and another plays every client. It needs two idle cores. The bots are blind, or one
/// core could not send all their inputs, and the server would have less to do than the baseline.
void server_real_time(benchmark::State& state) {
  constexpr int kClients = 1'000;
  constexpr Time kDuration = 60s;
  while (state.KeepRunning()) {
    Listening ours(kClients, 16);
    std::optional<Swarm> swarm(
        SwarmPlan{.address = ours.address, .count = kClients, .bots = {.options = {.blind = true}}});
    std::jthread other_core([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) std::this_thread::sleep_for(swarm->update() - steady_now());
    });
    const auto tick = [&](Time now) { return ours.server.update(now); };
    tick_for(8s, tick);
    const ServerStats warm = ours.server.stats();
    const std::vector<double> our_ticks = tick_for(kDuration, tick);
    other_core = {};

    const Report report = swarm->report();
    for (const char* field : {"connected", "desyncs", "corrections"}) state.counters[field] = report[field];
    state.counters["bots_late_share"] = swarm->late_frame_share();
    swarm.reset();
    const std::vector<double> bare_ticks =
        run_bare_in_real_time(kClients, sizes_between(warm, ours.server.stats()), kDuration);
    report_ticks(state, kClients, our_ticks, bare_ticks);
    state.counters["overruns"] = overruns(our_ticks);
    state.counters["bare_overruns"] = overruns(bare_ticks);
  }
}

BENCHMARK(server_real_time)->Name("server/real_time")->Iterations(1)->Unit(benchmark::kSecond);

/// The heap that a full server holds, by what destroying it gives back, after so many have come and gone.
void server_memory(benchmark::State& state) {
  constexpr int kClients = 256;
  constexpr int kAtOnce = 16;

  while (state.KeepRunning()) {
    Lockstep ours(kClients, static_cast<int>(state.range(0)));
    const auto fill = [&](std::size_t bots, int ticks) {
      while (ours.bots.size() < bots) ours.add_bot();
      for (int tick = 0; tick < ticks; ++tick) {
        ours.run_bots();
        ours.run_server();
      }
    };
    for (int joins = 0; joins < state.range(1); joins += kAtOnce) {
      fill(8 * kAtOnce, 1);
      if (ours.bots.front().client().status() != ClientStatus::playing) fill(0, 30);
      ours.bots.erase(ours.bots.begin(), ours.bots.begin() + kAtOnce);
    }
    fill(kClients, 240);
    if (!ours.all_playing()) state.SkipWithError("not every client is connected");
    state.counters["joins"] = static_cast<double>(ours.server.stats().joins);

    const double before = test::heap_bytes();
    { const Server destroyed = std::move(ours.server); }
    state.counters["kib_per_client"] = (before - test::heap_bytes()) / kClients / 1'024;
  }
}

BENCHMARK(server_memory)
    ->Name("server/memory")
    ->ArgNames({"room", "churn"})
    ->Args({16, 0})
    ->Args({16, 10'000})
    ->Args({256, 0})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace foothold::bench
