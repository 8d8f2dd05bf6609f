// The encrypted server against bare ENet, both over loopback.
#include <benchmark/benchmark.h>

#include <cmath>
#include <thread>

#include "foothold/replay.hpp"
#include "shared/net/transport/forwarding_transport.hpp"
#include "shared/net/transport/overhead.hpp"
#include "tests/bench/bare_enet.hpp"
#include "tests/bench/lockstep.hpp"
#include "tests/support/contact_arena.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::bench {
namespace {

using namespace std::chrono_literals;

/// What ENet is given to carry.
struct Packets {
  std::size_t input_bytes = 0;
  std::size_t snapshot_bytes = 0;
  double inputs_per_tick = 1;
};

/// The first release's. What counts is players for each core, so the baseline does not follow our savings.
constexpr Packets kBaseline{58, 69, 1};

/// Counts a client's input packets.
class InputCounter final : public ForwardingTransport {
 public:
  InputCounter(std::unique_ptr<Transport> inner, std::uint64_t& count)
      : ForwardingTransport(std::move(inner)), count_(count) {}

  void send(PeerId peer, Channel channel, Bytes message) override {
    count_ += channel == Channel::unreliable ? 1 : 0;
    inner().send(peer, channel, message);
  }

 private:
  std::uint64_t& count_;
};

/// The means between two moments, in which the bots sent so many `inputs`.
Packets packets_between(const ServerStats& before, const ServerStats& after, std::uint64_t inputs,
                        int client_ticks) {
  const auto size = [](std::uint64_t bytes, std::uint64_t count) {
    return (bytes + count / 2) / count - kIpAndUdpBytes - kEnetBytes;
  };
  return {size(after.traffic.bytes_received - before.traffic.bytes_received, inputs),
          size(after.traffic.bytes_sent - before.traffic.bytes_sent, after.snapshots - before.snapshots),
          static_cast<double>(inputs) / client_ticks};
}

/// A bare server with its clients.
struct Bare {
  explicit Bare(int count) : server(count) {}

  double tick() {
    for (std::size_t i = 0; i < clients.size(); ++i) {
      // Each client is at another point of the same rhythm.
      const auto due = [&](std::size_t at) {
        return std::floor(static_cast<double>(at + i) * packets.inputs_per_tick);
      };
      clients[i].frame(due(ticks.size() + 1) > due(ticks.size()) ? packets.input_bytes : 0);
    }
    return ticks.emplace_back(cpu_us_of([&] { server.tick(packets.snapshot_bytes); }));
  }

  BareServer server;
  std::deque<BareClient> clients;
  Packets packets = kBaseline;
  std::vector<double> ticks;
};

void air_jump(AbilityTick& tick) {
  std::uint8_t& jumps = tick.own<std::uint8_t>();
  if (tick.ground().grounded) jumps = 1;
  if (!tick.ground().grounded && tick.pressed(0) && std::exchange(jumps, 0) > 0) tick.jump();
}

/// Rules that look at every tick, and move four props.
class Patrol final : public Game {
 public:
  explicit Patrol(GameRoom& room) : room_(room) {}

  void on_level() override {
    for (PropId& prop : props_) prop = room_.add_prop({}).value_or(PropId{});
  }
  void on_step(const CharacterView& character) override {
    auto pressed = character.pressed;
    benchmark::DoNotOptimize(pressed);
  }
  void on_tick() override {
    for (const PropId prop : props_)
      room_.set_prop(
          {prop, {static_cast<double>(room_.tick().count % 200) / 20, 3.0 * static_cast<int>(prop)}});
  }

 private:
  GameRoom& room_;
  std::array<PropId, 4> props_{};
};

Workload plain() { return {}; }
Workload one_room() { return {.options = {.room_size = 256}}; }
Workload with_view() { return {.options = {.view = Point{40, 24}}}; }
Workload with_contact() { return {World(test::arena_level(), test::contact_settings())}; }
Workload with_game() {
  const Abilities abilities{.before_move = air_jump};
  return {.options = {.abilities = abilities,
                      .make_game = [](GameRoom& room) { return std::make_unique<Patrol>(room); }},
          .bots = {.options = {.abilities = abilities}, .buttons = 1}};
}

void report_ticks(benchmark::State& state, int clients, const std::vector<double>& ours,
                  const std::vector<double>& bare) {
  state.counters["us_per_client_tick"] = mean(ours) / clients;
  state.counters["bare_us_per_client_tick"] = mean(bare) / clients;
  state.counters["ratio"] = mean(ours) / mean(bare);
  state.counters["p99_ms"] = percentile(ours, 0.99) / 1e3;
  state.counters["bare_p99_ms"] = percentile(bare, 0.99) / 1e3;
  state.counters["p99_ratio"] = percentile(ours, 0.99) / percentile(bare, 0.99);
}

/// The servers tick in turn, so that a noisy machine is noisy for all. One bare server is the baseline, and
/// the other carries as many packets as ours does, of the same sizes.
void server_cpu(benchmark::State& state, Workload (*workload)()) {
  const auto clients = static_cast<int>(state.range(0));
  raise_file_limit(3 * clients);
  Lockstep ours(clients, workload());
  std::uint64_t inputs = 0;
  Bare baseline(clients);
  Bare like_ours(clients);
  std::vector<double> our_ticks;
  const auto tick = [&] {
    ours.run_bots();
    our_ticks.push_back(cpu_us_of([&] { ours.run_server(); }));
    baseline.tick();
    like_ours.tick();
  };

  for (int i = 1; i <= clients; ++i) {
    ours.add_bot(std::make_unique<InputCounter>(connect_udp(ours.address), inputs));
    for (Bare* bare : {&baseline, &like_ours}) bare->clients.emplace_back(bare->server.port());
    if (i % 8 == 0) tick();
  }
  for (int i = 0; i < 120; ++i) tick();
  const ServerStats warm = ours.server.stats();
  inputs = 0;
  for (int i = 0; i < 60; ++i) tick();
  like_ours.packets = packets_between(warm, ours.server.stats(), inputs, 60 * clients);
  for (std::vector<double>* ticks : {&our_ticks, &baseline.ticks, &like_ours.ticks}) ticks->clear();

  while (state.KeepRunning()) {
    tick();
    state.SetIterationTime(our_ticks.back() / 1e6);
  }
  if (!ours.all_playing() || baseline.server.clients() + like_ours.server.clients() != 2 * ours.bots.size())
    state.SkipWithError("not every client is connected");
  report_ticks(state, clients, our_ticks, baseline.ticks);
  state.counters["ratio_at_our_rate"] = mean(our_ticks) / mean(like_ours.ticks);
  state.counters["inputs_per_second"] = like_ours.packets.inputs_per_tick * 60;
  state.counters["input_bytes"] = static_cast<double>(like_ours.packets.input_bytes);
  state.counters["snapshot_bytes"] = static_cast<double>(like_ours.packets.snapshot_bytes);
}

void in_lockstep(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("clients")->Iterations(600)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(server_cpu, plain, plain)
    ->Name("server/cpu/plain")
    ->Apply(in_lockstep)
    ->Arg(100)
    ->Arg(1'000);
BENCHMARK_CAPTURE(server_cpu, one_room, one_room)->Name("server/cpu/one_room")->Apply(in_lockstep)->Arg(256);
BENCHMARK_CAPTURE(server_cpu, game, with_game)
    ->Name("server/cpu/game")
    ->Apply(in_lockstep)
    ->Arg(100)
    ->Arg(1'000);
BENCHMARK_CAPTURE(server_cpu, view, with_view)
    ->Name("server/cpu/view")
    ->Apply(in_lockstep)
    ->Arg(100)
    ->Arg(1'000);
BENCHMARK_CAPTURE(server_cpu, contact, with_contact)
    ->Name("server/cpu/contact")
    ->Apply(in_lockstep)
    ->Arg(100)
    ->Arg(1'000);

/// How long a tick takes with ever more clients. It is in lockstep, since the other core cannot play so many.
void server_capacity(benchmark::State& state) {
  const auto clients = static_cast<int>(state.range(0));
  raise_file_limit(clients);
  Lockstep ours(clients, {.bots = {.options = {.blind = true}}});
  for (int i = 0; i < clients / 12 + 120; ++i) {
    for (int joins = 0; joins < 12 && std::ssize(ours.bots) < clients; ++joins) ours.add_bot();
    ours.run_bots();
    ours.run_server();
  }
  std::vector<double> ticks;
  while (state.KeepRunning()) {
    ours.run_bots();
    state.SetIterationTime(ticks.emplace_back(cpu_us_of([&] { ours.run_server(); })) / 1e6);
  }
  if (!ours.all_playing()) state.SkipWithError("not every client is connected");
  state.counters["p99_ms"] = percentile(ticks, 0.99) / 1e3;
  state.counters["lost_inputs"] = static_cast<double>(ours.server.stats().lost_inputs);
}

BENCHMARK(server_capacity)
    ->Name("server/capacity")
    ->Apply(in_lockstep)
    ->Arg(1'000)
    ->Arg(2'000)
    ->Arg(3'000)
    ->Arg(3'800);

/// A server that records and one that does not tick in turn. All other threads' time is the writer's.
void server_recording(benchmark::State& state) {
  constexpr int kClients = 512;
  raise_file_limit(2 * kClients);
  const test::ScratchFolder folder;
  Lockstep unrecorded(kClients, {});
  Lockstep recording(kClients, {.options = {.recorder = std::make_shared<Recorder>(folder.path().string())}});
  const auto tick = [](Lockstep& one) {
    one.run_bots();
    return cpu_us_of([&] { one.run_server(); });
  };
  for (int i = 0; i < 240; ++i) {
    for (Lockstep* one : {&unrecorded, &recording}) {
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
    plain_ticks.push_back(tick(unrecorded));
    recording_ticks.push_back(tick(recording));
    state.SetIterationTime(recording_ticks.back() / 1e6);
  }
  if (!unrecorded.all_playing() || !recording.all_playing() ||
      recording.server.stats().stopped_recordings > 0)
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

std::vector<double> run_bare_in_real_time(int clients, Time duration) {
  BareServer server(clients);
  const std::jthread other_core([&](const std::stop_token& stop) {
    constexpr std::size_t kPhases = 8;  // As the swarm has.
    std::deque<BareClient> bare;
    Time next = steady_now();
    for (std::size_t phase = 0; !stop.stop_requested(); phase = (phase + 1) % kPhases) {
      if (bare.size() < static_cast<std::size_t>(clients)) bare.emplace_back(server.port());
      for (std::size_t i = phase; i < bare.size(); i += kPhases) bare[i].frame(kBaseline.input_bytes);
      std::this_thread::sleep_for((next += kTick / kPhases) - steady_now());
    }
  });
  Time next = steady_now();
  const auto tick = [&](Time) {
    server.tick(kBaseline.snapshot_bytes);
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
    Listening ours(kClients, {});
    std::optional<Swarm> swarm(
        SwarmPlan{.address = ours.address, .count = kClients, .bots = {.options = {.blind = true}}});
    std::jthread other_core([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) std::this_thread::sleep_for(swarm->update() - steady_now());
    });
    const auto tick = [&](Time now) { return ours.server.update(now); };
    tick_for(8s, tick);
    const std::vector<double> our_ticks = tick_for(kDuration, tick);
    other_core = {};

    const Report report = swarm->report();
    for (const char* field : {"connected", "desyncs", "corrections"}) state.counters[field] = report[field];
    state.counters["bots_late_share"] = swarm->late_frame_share();
    swarm.reset();
    const std::vector<double> bare_ticks = run_bare_in_real_time(kClients, kDuration);
    report_ticks(state, kClients, our_ticks, bare_ticks);
    state.counters["overruns"] = overruns(our_ticks);
    state.counters["bare_overruns"] = overruns(bare_ticks);
  }
}

BENCHMARK(server_real_time)->Name("server/real_time")->Iterations(1)->Unit(benchmark::kSecond);

/// The heap that a full server holds, by what destroying it gives back, after so many have come and gone.
void server_memory(benchmark::State& state, Workload (*workload)()) {
  constexpr int kClients = 256;
  constexpr int kAtOnce = 16;

  while (state.KeepRunning()) {
    Lockstep ours(kClients, workload());
    const auto fill = [&](std::size_t bots, int ticks) {
      while (ours.bots.size() < bots) ours.add_bot();
      for (int tick = 0; tick < ticks; ++tick) {
        ours.run_bots();
        ours.run_server();
      }
    };
    for (int joins = 0; joins < state.range(0); joins += kAtOnce) {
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

void once(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("churn")->Arg(0)->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(server_memory, plain, plain)->Name("server/memory/plain")->Apply(once)->Arg(10'000);
BENCHMARK_CAPTURE(server_memory, one_room, one_room)->Name("server/memory/one_room")->Apply(once);
BENCHMARK_CAPTURE(server_memory, game, with_game)->Name("server/memory/game")->Apply(once);
BENCHMARK_CAPTURE(server_memory, view, with_view)->Name("server/memory/view")->Apply(once);
BENCHMARK_CAPTURE(server_memory, contact, with_contact)->Name("server/memory/contact")->Apply(once);

}  // namespace
}  // namespace foothold::bench
