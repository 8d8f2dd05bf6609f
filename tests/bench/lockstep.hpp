// A real server and its bots over loopback, and how their time is measured.
#pragma once

#include <algorithm>
#include <ctime>
#include <deque>
#include <numeric>

#include "client/bots/swarm.hpp"
#include "foothold/files.hpp"
#include "foothold/server.hpp"
#include "foothold/udp.hpp"

namespace foothold::bench {

inline constexpr Time kTick = Time{1'000'000 / 60 + 1};

inline double thread_cpu_us() {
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

inline double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

struct Workload {
  World world{builtin_level()};
  ServerOptions options{};
  BotPlan bots{};
};

struct Listening {
  Listening(int clients, Workload chosen)
      : Listening(listen_udp("127.0.0.1:0", {.max_connections = clients}), clients, std::move(chosen)) {}
  Listening(UdpListener listener, int clients, Workload chosen)
      : workload(std::move(chosen)),
        address("127.0.0.1:" + std::to_string(listener.port)),
        server(workload.world, std::move(listener.transport), with_places(workload.options, clients)) {
    workload.bots.options.known_world = workload.world;
  }

  static ServerOptions with_places(ServerOptions options, int clients) {
    options.max_players = clients;
    return options;
  }

  Workload workload;
  std::string address;
  Server server;
};

/// Real sockets on a virtual clock: the bots take their turn, and then the server takes its own.
class Lockstep : public Listening {
 public:
  using Listening::Listening;

  void add_bot() { add_bot(connect_udp(address)); }
  void add_bot(std::unique_ptr<Transport> transport) {
    bots.emplace_back(std::move(transport), workload.bots, 0, ++joins_);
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

}  // namespace foothold::bench
