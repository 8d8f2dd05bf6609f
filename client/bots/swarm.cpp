#include "client/bots/swarm.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "foothold/udp.hpp"
#include "shared/net/security/secrets.hpp"
#include "shared/support/platform/process.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

// Bots' frames fall on this many moments of a tick, which spreads the load without a wake-up for each.
constexpr int kPhases = 8;
// A client whose server is silent tries further connections, each from a socket of its own.
constexpr int kSocketsWhileRedialling = 8;

/// Random, so that two swarms on one server do not replace each other's players.
PlayerId fresh_player_id() {
  std::array<std::uint8_t, 8> bytes{};
  fill_randomly(bytes);
  return static_cast<PlayerId>(std::bit_cast<std::uint64_t>(bytes) >> 11);
}

}  // namespace

void raise_file_limit(int sockets) {
  const auto needed = static_cast<std::uint64_t>(sockets) + 32;
  if (platform::raise_open_file_limit(needed, needed * kSocketsWhileRedialling)) return;
  throw std::runtime_error("each bot needs a socket, and the limit on open files cannot be raised to " +
                           std::to_string(needed) + "; see ulimit -Hn");
}

Swarm::Swarm(SwarmPlan plan) : plan_(std::move(plan)), random_(plan_.seed) {
  raise_file_limit(plan_.connections());
}

Time Swarm::frame() const {
  const std::optional<World>& world = plan_.bots.options.known_world;
  return Time{1s} / (world ? world->settings().tick_rate : 60);
}

std::optional<BotPlan> Swarm::next_plan() const {
  const std::int64_t spectator = std::ssize(members_) - plan_.count;
  if (spectator < 0) return plan_.bots;
  const Client& watched = members_[spectator * plan_.count / plan_.spectators].bot.client();
  if (watched.room().empty() && watched.status() != ClientStatus::disconnected) return std::nullopt;
  BotPlan bots = plan_.bots.for_spectator();
  if (bots.options.room.empty()) bots.options.room = watched.room();
  return bots;
}

void Swarm::add_member(const BotPlan& bots, Time now) {
  const std::string token = plan_.key
                                ? issue_token(*plan_.key, {.player = fresh_player_id(),
                                                           .expires = std::chrono::system_clock::now() + 1min,
                                                           .local_players = bots.local_players})
                                : "";
  std::unique_ptr<Transport> transport = connect_udp(plan_.address, token);
  SimulatedLink* link = nullptr;
  if (plan_.link) {
    auto simulated = std::make_unique<SimulatedLink>(std::move(transport), *plan_.link, random_.next());
    link = simulated.get();
    transport = std::move(simulated);
  }
  const Time phase = frame() * static_cast<int>(members_.size() % kPhases) / kPhases;
  const Time first_frame = now - (now - *start_) % frame() + frame() + phase;
  members_.push_back(
      {link, BotPlayer(std::move(transport), bots, static_cast<int>(members_.size()), random_.next()),
       first_frame});
}

Time Swarm::update() {
  const Time began = steady_now();
  if (!start_) start_ = began;
  while (!all_started() &&
         (began - *start_) * plan_.joins_per_second >= Time{1s} * static_cast<int>(members_.size())) {
    const std::optional<BotPlan> bots = next_plan();
    if (!bots) break;
    add_member(*bots, began);
  }

  for (Member& member : members_) {
    if (member.next_frame > began) {
      if (member.link != nullptr) member.link->pump(began);
      continue;
    }
    const Time now = steady_now();
    ++frames_;
    if (now - member.next_frame > frame() / 2) ++late_frames_;
    member.next_frame += frame() * ((now - member.next_frame) / frame() + 1);
    member.bot.update(now);
    // Those who come later need not download it.
    std::optional<World>& known = plan_.bots.options.known_world;
    if (!known && member.bot.client().world() != nullptr) known = *member.bot.client().world();
  }
  const Time step = frame() / kPhases;
  return began - (began - *start_) % step + step;
}

int Swarm::count(ClientStatus status) const {
  return static_cast<int>(std::count_if(members_.begin(), members_.end(), [&](const Member& member) {
    return member.bot.client().status() == status;
  }));
}

std::map<std::string, int> Swarm::troubles() const {
  std::map<std::string, int> troubles;
  for (const Member& member : members_) {
    const Client& client = member.bot.client();
    if (const std::string ending = member.bot.ending(); !ending.empty()) ++troubles[ending];
    if (client.status() == ClientStatus::reconnecting) ++troubles["the server has fallen silent"];
    if (client.status() == ClientStatus::connecting)
      ++troubles["still joining at the end: the server is slow or unreachable"];
    for (const std::string& fault : member.bot.faults()) ++troubles[fault];
  }
  if (!all_started())
    troubles["never started; see --ramp"] = plan_.connections() - static_cast<int>(members_.size());
  return troubles;
}

double Swarm::late_frame_share() const {
  return static_cast<double>(late_frames_) / static_cast<double>(std::max<std::uint64_t>(frames_, 1));
}

Report Swarm::report() const {
  std::vector<const BotPlayer*> bots;
  for (const Member& member : members_) bots.push_back(&member.bot);
  return Report(bots);
}

}  // namespace foothold
