// Two bots solve the puzzle, with the server in this process, on a virtual clock and behind a bad link.
#include <foothold/server.hpp>
#include <foothold/simulated_network.hpp>
#include <iomanip>
#include <iostream>

#include "bot.hpp"
#include "game.hpp"

using namespace foothold;
using namespace std::chrono_literals;
using coop::Stage;

namespace {

constexpr std::array kNews{"", "Both are on the ledge.", "The crate is in the pit.", "Both are at the exit."};

struct Player {
  Client client;
  coop::Bot bot{};
};

// A prediction may yet be cancelled, so this waits for the server. Returns whether the puzzle is solved.
bool tell_news(const Client& client, Time now) {
  bool solved = false;
  for (const auto& [kind, player, event] : client.events()) {
    if (kind != ClientEvent::Kind::confirmed) continue;
    const auto stamp = [&]() -> std::ostream& {
      return std::cout << std::fixed << std::setprecision(1) << std::setw(5) << now / 1.0s << " s  ";
    };
    if (event.type == EventType::landed && event.other != PlayerId::none) {
      stamp() << "Player " << static_cast<std::uint64_t>(player) << " stands on a friend's head.\n";
    } else if (event.type == EventType::game) {
      stamp() << kNews.at(event.code) << '\n';
      solved = static_cast<Stage>(event.code) == Stage::done;
    }
  }
  return solved;
}

}  // namespace

int main() {
  MemoryNetwork network;
  Server server(coop::world(), network.server(),
                {.room_size = coop::kPlayers, .abilities = coop::abilities()});
  const Link mobile = link_named("mobile").value_or(Link{});
  std::vector<Player> players;
  while (std::ssize(players) < coop::kPlayers) {
    auto link = std::make_unique<SimulatedLink>(network.client(), mobile, players.size());
    players.push_back({Client(std::move(link), {.abilities = coop::abilities()})});
  }

  bool solved = false;
  for (Time now{}; now < 60s && !solved; now += 4ms) {
    server.update(now);
    for (auto& [client, bot] : players) {
      client.update(now);
      if (client.status() == ClientStatus::playing) client.set_input(bot(client));
    }
    solved = tell_news(players.front().client, now);
  }

  std::uint64_t desyncs = 0;
  for (const Player& player : players) desyncs += player.client.stats().desyncs;
  std::cout << (solved ? "Solved" : "Not solved") << " over a 150 ms link with 5% loss; " << desyncs
            << " desyncs\n";
  return solved && desyncs == 0 ? 0 : 1;
}
