#include "tools/command/virtual_match.hpp"

#include <utility>

#include "server/internals.hpp"
#include "shared/net/security/secure.hpp"

namespace foothold::tools {

VirtualMatch::VirtualMatch(const World& world, const ServerOptions& options, std::uint64_t seed)
    : world_(world), random_(seed), server_(world, secure_server(network_.server()), options) {
  next_tick_ = server_.update(now_);
}

VirtualMatch::Player& VirtualMatch::join(const Link& link, BotProfile profile,
                                         std::shared_ptr<Recorder> recorder, std::optional<int> input_delay) {
  auto simulated = std::make_unique<SimulatedLink>(network_.client(), link, random_.next());
  SimulatedLink& handle = *simulated;
  // One player downloads the level, as a real one would. The others share it, to save memory.
  ClientOptions options{.recorder = std::move(recorder), .input_delay = input_delay};
  if (!players_.empty()) options.known_world = world_;
  const Bot bot(random_.next(), profile);
  const Time phase{random_.between(0, static_cast<int>(duration_of(1, world_.settings().tick_rate).count()))};
  return players_.emplace_back(
      Player{handle, BotPlayer(secure_client(std::move(simulated)), options, bot), now_ + phase});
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

Reason VirtualMatch::first_trouble() const {
  for (const Player& player : players_) {
    if (player.bot.client().reason() != Reason::none) return player.bot.client().reason();
  }
  return Reason::none;
}

Report VirtualMatch::report() const {
  std::vector<const BotPlayer*> bots;
  bots.reserve(players_.size());
  for (const Player& player : players_) bots.push_back(&player.bot);
  return Report(bots);
}

}  // namespace foothold::tools
