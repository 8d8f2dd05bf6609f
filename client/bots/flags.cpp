#include "client/bots/flags.hpp"

#include <cmath>

#include "client/timing/input_delay.hpp"

namespace foothold {
namespace {

Time from_milliseconds(double milliseconds) { return Time{std::llround(milliseconds * 1'000)}; }

}  // namespace

void LinkFlags::add_to(cli::Command& command) {
  command.option("--link", name_, "Simulate a standard link").choices(link_names()).value_name("NAME");
  rtt_ = &command.option("--rtt", rtt_ms_, "Simulate this round trip").range(0, 10'000).value_name("MS");
  jitter_ = &command.option("--jitter", jitter_ms_, "Delay each packet by up to this much more")
                 .range(0, 10'000)
                 .value_name("MS");
  loss_ = &command.option("--loss", loss_percent_, "Lose this many packets, each way")
               .range(0, 100)
               .value_name("PERCENT");
}

std::optional<Link> LinkFlags::link() const {
  if (name_.empty() && !rtt_->given() && !jitter_->given() && !loss_->given()) return std::nullopt;
  Link link = link_named(name_).value_or(Link{});
  if (rtt_->given()) link.rtt = from_milliseconds(rtt_ms_);
  if (jitter_->given()) link.jitter = from_milliseconds(jitter_ms_);
  if (loss_->given()) link.loss = loss_percent_ / 100;
  return link;
}

void add_join_data_flag(cli::Command& command, std::string& data) {
  command.option("--join-data", data, "For the server's game, such as a team or a password")
      .value_name("TEXT");
}

void BotFlags::add_to(cli::Command& command) {
  command.option("--bot", profile_, "How the bots play; as the game has them, or else standard, unless given")
      .choices({"standard", "twitchy", "analogue"})
      .value_name("PROFILE");
  command.option("--input-delay", input_delay_, "In a room with contact; otherwise 2 to 4, by the round trip")
      .range(0, kMaxInputDelay)
      .value_name("TICKS");
  command.option("--local-players", local_players_, "Characters behind each connection")
      .range(1, kMaxLocalPlayers);
  command.option("--spectators", spectators_, "So many more, who only watch").range(0, 1'024);
  command.flag("--stick-filter", stick_filter_, "Filter out the trembling of sticks");
  add_join_data_flag(command, join_data_);
}

BotPlan BotFlags::plan(BotPlan game) const {
  if (!profile_.empty()) game.make_bot = {};
  if (profile_ == "twitchy") game.profile = BotProfile::twitchy;
  if (profile_ == "analogue") game.profile = BotProfile::analogue;
  if (input_delay_ >= 0) game.options.input_delay = input_delay_;
  game.options.join_data.assign(join_data_.begin(), join_data_.end());
  game.options.stick_filter = stick_filter_;
  game.local_players = local_players_;
  return game;
}

}  // namespace foothold
