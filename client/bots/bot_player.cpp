#include "client/bots/bot_player.hpp"

#include <algorithm>

#include "client/bots/client_status.hpp"
#include "client/internals.hpp"
#include "shared/support/seconds.hpp"

namespace foothold {
namespace {

constexpr Time kWarmUp = std::chrono::seconds(2);

}  // namespace

BotPlayer::BotPlayer(std::unique_ptr<Transport> transport, const BotPlan& plan, int index, std::uint64_t seed)
    : is_spectator_(plan.options.spectate), knows_game_(plan.knows_game) {
  const int first = index * plan.local_players;
  seats_.push_back({Client(std::move(transport), plan.options), plan.behaviour(first, seed)});
  for (int guest = 1; guest < plan.local_players; ++guest) {
    seats_.push_back(
        {client().add_local_player({}, plan.options.join_data), plan.behaviour(first + guest, seed + guest)});
  }
}

int BotPlayer::characters() const {
  return static_cast<int>(std::count_if(seats_.begin(), seats_.end(), [](const Seat& seat) {
    return seat.client.status() == ClientStatus::playing;
  }));
}

std::string BotPlayer::ending() const {
  for (const Seat& seat : seats_) {
    if (seat.client.status() == ClientStatus::disconnected) return describe_ending(seat.client);
  }
  return {};
}

void BotPlayer::update(Time now, std::optional<double> server_clock) {
  for (Seat& seat : seats_) {
    if (has_character(seat.client)) seat.client.set_input(seat.play(seat.client));
  }
  client().update(now);
  freezes_.note_frame(now, client().status() == ClientStatus::playing && !client().degraded(),
                      ClientInternals::of(client()).stats.ticks);
  if (ClientInternals::handle_of(client()).is_predicting() && client().status() != ClientStatus::disconnected)
    measure(now, server_clock);
}

void BotPlayer::measure(Time now, std::optional<double> server_clock) {
  now_ = now;
  if (!began_) began_ = now;
  if (now - *began_ < kWarmUp) return;
  ClientStats stats = client().stats();
  if (!warm_) {
    warm_ = stats;
    warm_at_ = now;
    ClientInternals::of(client()).remote_errors = {};
  }
  if (server_clock) {
    const double error = ClientInternals::of(client()).match->clocks().server() - *server_clock;
    const Time offset = time_of(error, client().world()->settings().tick_rate);
    stats.lead += offset;
    stats.remote_delay -= offset;
  }
  sums_.round_trip += stats.round_trip;
  sums_.lead += stats.lead;
  sums_.remote_delay += stats.remote_delay;
  sums_.input_delay += stats.input_delay;
  landings_.note_frame(*client().self(), client().events());
  ++samples_;
  views_ += client().others().size();
  for (const PlayerView& view : client().others()) guessed_views_ += view.exact ? 0 : 1;
}

std::vector<std::string> BotPlayer::faults() const {
  const ClientInternals& internals = ClientInternals::of(client());
  std::vector<std::string> faults;
  // A stock bot lacks a game's abilities, so in a game's room it may disagree for that reason alone.
  if (internals.stats.desyncs > 0 && (knows_game_ || !internals.connection.welcome().has_game))
    faults.emplace_back("desynced: the same state and inputs gave two results");
  if (freezes_.longest() > FreezeWatch::kLimit)
    faults.emplace_back("froze: playing, but with no tick predicted for over a second");
  return faults;
}

Experience BotPlayer::experience() const {
  if (!warm_) return {};
  ClientStats stats = client().stats();
  for (const auto count :
       {&ClientStats::ticks, &ClientStats::corrections, &ClientStats::late_inputs, &ClientStats::lost_inputs,
        &ClientStats::snapshots, &ClientStats::malformed_messages, &ClientStats::visible_corrections}) {
    stats.*count -= *warm_.*count;
  }
  for (const auto time : {&ClientStats::round_trip, &ClientStats::lead, &ClientStats::remote_delay}) {
    stats.*time = sums_.*time / samples_;
  }
  stats.input_delay = sums_.input_delay / static_cast<double>(samples_);
  stats.traffic.bytes_sent -= warm_->traffic.bytes_sent;
  stats.traffic.bytes_received -= warm_->traffic.bytes_received;
  return {stats,
          to_seconds(now_ - warm_at_),
          views_,
          guessed_views_,
          ClientInternals::of(client()).remote_errors,
          landings_.landings(),
          landings_.cancelled()};
}

}  // namespace foothold
