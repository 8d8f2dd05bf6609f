#include "tools/command/virtual_match.hpp"

#include <utility>

#include "server/internals.hpp"
#include "shared/net/security/secure.hpp"

namespace foothold::tools {

VirtualMatch::VirtualMatch(const World& world, const ServerOptions& options, std::uint64_t seed)
    : world_(world), random_(seed), server_(world, secure_server(network_.server()), options) {
  next_tick_ = server_.update(now_);
}

VirtualMatch::Player& VirtualMatch::join(const Link& link, BotPlan plan) {
  auto simulated = std::make_unique<SimulatedLink>(network_.client(), link, random_.next());
  SimulatedLink& handle = *simulated;
  // One player downloads the level, as a real one would. The others share it, to save memory.
  if (!players_.empty()) plan.options.known_world = world_;
  BotPlayer bot(secure_client(std::move(simulated)), plan, static_cast<int>(players_.size()), random_.next());
  const Time phase{random_.between(0, static_cast<int>(duration_of(1, world_.settings().tick_rate).count()))};
  return players_.emplace_back(Player{handle, std::move(bot), now_ + phase});
}

void VirtualMatch::run_until(Time end) {
  const Time frame = duration_of(1, world_.settings().tick_rate);
  while (next_tick_ <= end) {
    // Clients meet only through the server, so each may run up to the next tick by itself.
    for (Player& player : players_) {
      for (; player.next_frame < next_tick_; player.next_frame += frame) {
        player.bot.update(player.next_frame, ServerInternals::of(server_).clock(player.next_frame));
      }
      player.link.pump(next_tick_);
    }
    now_ = std::exchange(next_tick_, server_.update(next_tick_));
    for (Player& player : players_) player.link.pump(now_);
  }
}

std::string VirtualMatch::first_trouble() const {
  for (const Player& player : players_) {
    if (std::string ending = player.bot.ending(); !ending.empty()) return ending;
  }
  return {};
}

Report VirtualMatch::report() const {
  std::vector<const BotPlayer*> bots;
  bots.reserve(players_.size());
  for (const Player& player : players_) bots.push_back(&player.bot);
  return Report(bots);
}

}  // namespace foothold::tools
