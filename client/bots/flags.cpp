#include "client/bots/flags.hpp"
#include "client/timing/input_delay.hpp"

#include <cmath>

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

void BotFlag::add_to(cli::Command& command) {
  command.option("--bot", name_, "How the bots play")
      .choices({"standard", "twitchy", "analogue"})
      .value_name("PROFILE");
}

void BotFlag::add_input_delay_to(cli::Command& command) {
  delay_ = &command
                .option("--input-delay", delay_ticks_,
                        "In a room with contact; otherwise 2 to 4, by the round trip")
                .range(0, kMaxInputDelay)
                .value_name("TICKS")
                .without_default();
}

BotProfile BotFlag::profile() const {
  return name_ == "twitchy"    ? BotProfile::twitchy
         : name_ == "analogue" ? BotProfile::analogue
                               : BotProfile::standard;
}

}  // namespace foothold
