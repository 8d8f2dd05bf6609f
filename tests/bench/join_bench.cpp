// Joining a large level over real UDP, at a round trip of 100 ms and in real time, while others play.
#include <benchmark/benchmark.h>

#include <list>
#include <thread>

#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "shared/net/protocol/world_packing.hpp"
#include "shared/support/seconds.hpp"
#include "tests/bench/delay_relay.hpp"
#include "tests/bench/lockstep.hpp"

namespace foothold::bench {
namespace {

using namespace std::chrono_literals;

/// Boxes over a floor. They are cells of a grid, as a tile map's are, or else of any place and size, which
/// packs worst.
World level_to_download(int shapes, bool is_tiled) {
  Level level{{{0, 0}}, {{.points = {{-200, -1}, {200, 0}}}}};
  Random random(1);
  const auto fraction = [&] { return is_tiled ? 0 : random.between(0, 65'535) / 65'536.0; };
  for (int cell = 0; std::ssize(level.shapes) < shapes; cell += random.between(1, 4)) {
    const int row = cell / 2'000;
    const Point corner{cell % 2'000 + fraction(), 20 + row + fraction()};
    level.shapes.push_back({.points = {corner, corner + Point{1 + fraction(), 1 + fraction()}}});
  }
  return World(std::move(level));
}

/// It takes the level and builds no world of it, so that one process can hold fifty.
class Downloader {
 public:
  explicit Downloader(const std::string& address) : transport_(connect_udp(address)) {
    transport_->dial(steady_now());
  }

  /// True once it has it all.
  bool update(Time now) {
    while (const std::optional<TransportEvent> event = transport_->poll(now)) {
      if (event->kind == TransportEvent::Kind::connected)
        transport_->send(event->peer, Channel::reliable, encode(Hello{}));
      const std::optional<ServerMessage> message = decode_server_message(event->data);
      if (!message) continue;
      if (const auto* welcome = std::get_if<Welcome>(&*message)) unpacker_.emplace(welcome->world_bytes);
      if (const auto* chunk = std::get_if<WorldChunk>(&*message); chunk != nullptr && unpacker_)
        unpacker_->add(chunk->bytes);
    }
    transport_->flush(now);
    return unpacker_ && unpacker_->is_whole();
  }

 private:
  std::unique_ptr<Transport> transport_;
  std::optional<WorldUnpacker> unpacker_;
};

/// When each newcomer was in, in seconds. One alone is a whole client, and is timed until it plays.
std::vector<double> time_newcomers(DelayRelay& relay, int count) {
  const Time start = steady_now();
  std::optional<Client> client;
  std::list<Downloader> downloaders;
  if (count == 1) client.emplace(connect_udp(relay.address()));
  while (count > 1 && std::ssize(downloaders) < count) downloaders.emplace_back(relay.address());
  std::vector<double> seconds;
  for (Time frame = start; std::ssize(seconds) < count && frame - start < 120s; frame += kTick) {
    for (; steady_now() < frame; std::this_thread::sleep_for(1ms)) relay.pump(steady_now());
    relay.pump(steady_now());
    std::size_t done = downloaders.remove_if([](Downloader& each) { return each.update(steady_now()); });
    if (client) client->update(steady_now());
    if (client && client->status() == ClientStatus::playing) ++done;
    seconds.insert(seconds.end(), done, to_seconds(steady_now() - start));
  }
  return seconds;
}

void join_level(benchmark::State& state) {
  const auto newcomers = static_cast<int>(state.range(2));
  const World world = level_to_download(static_cast<int>(state.range(0)), state.range(1) != 0);
  UdpListener listener = listen_udp("127.0.0.1:0");
  DelayRelay relay(listener.port, 100ms);
  Listening host(std::move(listener), 128, {world});
  std::deque<BotPlayer> bots;
  for (int i = 0; i < 16; ++i) bots.emplace_back(connect_udp(host.address), host.workload.bots, i, i);
  std::vector<double> ticks;
  const auto serve = [&] {
    Time next{};
    ticks.push_back(cpu_us_of([&] { next = host.server.update(steady_now()); }) / 1e3);
    for (BotPlayer& bot : bots) bot.update(steady_now());
    std::this_thread::sleep_for(next - steady_now());
  };
  while (ticks.size() < 180) serve();
  ticks.clear();

  std::vector<double> seconds;
  while (state.KeepRunning()) {
    const std::jthread serving([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) serve();
    });
    seconds = time_newcomers(relay, newcomers);
  }
  if (std::ssize(seconds) < newcomers) return state.SkipWithError("not everyone got in");
  double corrections = 0;
  for (const BotPlayer& bot : bots) corrections += static_cast<double>(bot.client().stats().corrections);
  const Buffer encoded = encode_world(world);
  state.counters["first_s"] = seconds.front();
  state.counters["last_s"] = seconds.back();
  state.counters["level_kB"] = static_cast<double>(encoded.size()) / 1e3;
  state.counters["packed_kB"] = static_cast<double>(pack_world(encoded).size()) / 1e3;
  state.counters["longest_tick_ms"] = percentile(ticks, 1);
  state.counters["players_corrections"] = corrections;
}

BENCHMARK(join_level)
    ->Name("join")
    ->ArgNames({"shapes", "tiled", "newcomers"})
    ->Args({100'000, 1, 1})
    ->Args({100'000, 0, 1})
    ->Args({1'000'000, 1, 1})
    ->Args({1'000'000, 1, 50})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace foothold::bench
