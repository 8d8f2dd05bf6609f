// The flags that every program with bots or a simulated link shares.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "client/bots/bot.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/net/transport/link_names.hpp"

namespace foothold {

/// `--link`, and `--rtt`, `--jitter` and `--loss`, which change a part of it.
class LinkFlags {
 public:
  void add_to(cli::Command& command);

  /// Empty when none was given.
  [[nodiscard]] std::optional<Link> link() const;

 private:
  std::string name_;
  double rtt_ms_ = 0;
  double jitter_ms_ = 0;
  double loss_percent_ = 0;
  const cli::Option* rtt_ = nullptr;
  const cli::Option* jitter_ = nullptr;
  const cli::Option* loss_ = nullptr;
};

/// `--bot`, and for the programs that report on bots `--input-delay`.
class BotFlag {
 public:
  void add_to(cli::Command& command);
  void add_input_delay_to(cli::Command& command);
  [[nodiscard]] BotProfile profile() const;
  [[nodiscard]] std::optional<int> input_delay() const {
    return delay_ != nullptr && delay_->given() ? std::optional(delay_ticks_) : std::nullopt;
  }

 private:
  std::string name_ = "standard";
  int delay_ticks_ = 0;
  const cli::Option* delay_ = nullptr;
};

}  // namespace foothold
