// Four bots play a match, with the server in this process, on a virtual clock and behind a bad link.
#include <foothold/server.hpp>
#include <foothold/simulated_network.hpp>
#include <iomanip>
#include <iostream>

#include "bot.hpp"
#include "game.hpp"

using namespace foothold;
using namespace std::chrono_literals;
using arena::News;

namespace {

constexpr std::array kNews{" begins.", " is shot.", " is stomped.", " takes the round.", " wins the match."};

struct Player {
  Client client;
  arena::Bot bot;
};

// A prediction may yet be cancelled, so this waits for the server. Returns whether the match is won.
bool tell_news(const Client& client, Time now) {
  bool won = false;
  for (const auto& [kind, player, event] : client.events()) {
    if (kind != ClientEvent::Kind::confirmed || event.type != EventType::game) continue;
    const auto news = static_cast<News>(event.code);
    std::cout << std::fixed << std::setprecision(1) << std::setw(5) << now / 1.0s << " s  "
              << (news == News::round_begins ? "Round " : "  Archer ") << event.value << kNews.at(event.code)
              << '\n';
    won = won || news == News::match_won;
  }
  return won;
}

}  // namespace

int main() {
  MemoryNetwork network;
  Server server(arena::world(), network.server(),
                {.room_size = arena::kPlayers, .abilities = arena::abilities()});
  const Link mobile = link_named("mobile").value_or(Link{});
  std::vector<Player> players;
  for (int seed = 0; seed < arena::kPlayers; ++seed) {
    auto link = std::make_unique<SimulatedLink>(network.client(), mobile, seed);
    players.push_back({Client(std::move(link), {.abilities = arena::abilities()}), arena::Bot(seed)});
  }

  bool won = false;
  for (Time now{}; now < 10min && !won; now += 4ms) {
    server.update(now);
    for (auto& [client, bot] : players) {
      client.update(now);
      if (client.status() == ClientStatus::playing) client.set_input(bot(client));
    }
    won = tell_news(players.front().client, now);
  }

  std::uint64_t desyncs = 0;
  for (const Player& player : players) desyncs += player.client.stats().desyncs;
  std::cout << (won ? "Finished" : "Not finished") << " over a 150 ms link with 5% loss; " << desyncs
            << " desyncs\n";
  return won && desyncs == 0 ? 0 : 1;
}
