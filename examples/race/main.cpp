// Three scripted racers play a lap. `race HOST:PORT` plays it on `race_tools server`. Plain `race` runs the
// server in this process, on a virtual clock and behind a bad link.
#include <algorithm>
#include <foothold/server.hpp>
#include <foothold/simulated_network.hpp>
#include <foothold/udp.hpp>
#include <iostream>
#include <thread>

#include "course.hpp"
#include "racer.hpp"
#include "rules.hpp"

using namespace foothold;
using namespace std::chrono_literals;
using race::Deed;
using race::Racer;

namespace {

constexpr int kRacers = 3;
constexpr Time kTimeLimit = 120s;

bool is_over(const std::vector<Racer>& racers) {
  return std::ranges::all_of(racers, [](const Racer& racer) {
    return racer.has_scored(Deed::finish) || racer.client().status() == ClientStatus::disconnected;
  });
}

int judge(const std::vector<Racer>& racers) {
  int finishers = 0;
  int pushers = 0;
  std::uint64_t desyncs = 0;
  for (const Racer& racer : racers) {
    finishers += racer.has_scored(Deed::finish);
    pushers += racer.has_scored(Deed::crate);
    desyncs += racer.client().stats().desyncs;
    if (racer.client().reason() != Reason::none) std::cerr << describe(racer.client().reason()) << '\n';
  }
  std::cout << finishers << " finished, " << pushers << " sank a crate; " << desyncs << " desyncs\n";
  return finishers == kRacers && pushers > 0 && desyncs == 0 ? 0 : 1;
}

int race_here() {
  MemoryNetwork network;
  Server server(race::course(), network.server(), {.make_game = race::make_rules});
  const Link mobile = link_named("mobile").value_or(Link{});
  std::vector<Racer> racers;
  while (racers.size() < kRacers) {
    racers.emplace_back(std::make_unique<SimulatedLink>(network.client(), mobile, racers.size()));
  }

  for (Time now{}; now < kTimeLimit && !is_over(racers); now += 4ms) {
    server.update(now);
    for (Racer& racer : racers) racer.update(now);
  }
  return judge(racers);
}

int race_on(const std::string& address) {
  std::vector<Racer> racers;
  while (racers.size() < kRacers) racers.emplace_back(connect_udp(address));

  for (const Time end = steady_now() + kTimeLimit; steady_now() < end && !is_over(racers);) {
    for (Racer& racer : racers) racer.update(steady_now());
    std::this_thread::sleep_for(8ms);
  }
  return judge(racers);
}

}  // namespace

int main(int argc, char** argv) try {
  return argc > 1 ? race_on(argv[1]) : race_here();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
