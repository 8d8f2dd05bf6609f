#include "client/bots/bot_player.hpp"

#include "client/internals.hpp"
#include "shared/support/seconds.hpp"

namespace foothold {
namespace {

constexpr Time kWarmUp = std::chrono::seconds(2);

}  // namespace

void BotPlayer::update(Time now, std::optional<double> server_clock) {
  // The bot keeps time in ticks, whatever the frame rate.
  for (; bot_ticks_ <= ClientInternals::of(client_).stats.ticks; ++bot_ticks_) client_.set_input(bot_.next());
  client_.update(now);
  freezes_.note_frame(now, client_.status() == ClientStatus::playing && !client_.degraded(),
                      ClientInternals::of(client_).stats.ticks);
  if (ClientInternals::handle_of(client_).is_predicting() && client_.status() != ClientStatus::disconnected)
    measure(now, server_clock);
}

void BotPlayer::measure(Time now, std::optional<double> server_clock) {
  now_ = now;
  if (!began_) began_ = now;
  if (now - *began_ < kWarmUp) return;
  ClientStats stats = client_.stats();
  if (!warm_) {
    warm_ = stats;
    warm_at_ = now;
    ClientInternals::of(client_).remote_errors = {};
  }
  if (server_clock) {
    const double error = ClientInternals::of(client_).match->clocks().server() - *server_clock;
    const Time offset = time_of(error, client_.world()->settings().tick_rate);
    stats.lead += offset;
    stats.remote_delay -= offset;
  }
  sums_.round_trip += stats.round_trip;
  sums_.lead += stats.lead;
  sums_.remote_delay += stats.remote_delay;
  sums_.input_delay += stats.input_delay;
  landings_.note_frame(*client_.self(), client_.events());
  ++samples_;
  views_ += client_.others().size();
  for (const PlayerView& view : client_.others()) guessed_views_ += view.exact ? 0 : 1;
}

std::vector<std::string> BotPlayer::faults() const {
  const ClientInternals& client = ClientInternals::of(client_);
  std::vector<std::string> faults;
  // A bot lacks a game's abilities, so in a game's room it may disagree with the server for that reason
  // alone.
  if (client.stats.desyncs > 0 && !client.connection.welcome().has_game)
    faults.emplace_back("desynced: the same state and inputs gave two results");
  if (freezes_.longest() > FreezeWatch::kLimit)
    faults.emplace_back("froze: playing, but with no tick predicted for over a second");
  return faults;
}

Experience BotPlayer::experience() const {
  if (!warm_) return {};
  ClientStats stats = client_.stats();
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
          ClientInternals::of(client_).remote_errors,
          landings_.landings(),
          landings_.cancelled()};
}

}  // namespace foothold
