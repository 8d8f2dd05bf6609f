// The flags that every program with bots or a simulated link shares.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "client/bots/bot_plan.hpp"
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

/// `--bot`, `--input-delay`, `--join-data`, `--local-players`, `--spectators` and `--stick-filter`.
class BotFlags {
 public:
  void add_to(cli::Command& command);

  /// `game`, changed as the flags ask.
  [[nodiscard]] BotPlan plan(BotPlan game) const;
  [[nodiscard]] int spectators() const { return spectators_; }

 private:
  std::string profile_;
  int input_delay_ = -1;
  std::string join_data_;
  int local_players_ = 1;
  int spectators_ = 0;
  bool stick_filter_ = false;
};

/// `--join-data`.
void add_join_data_flag(cli::Command& command, std::string& data);

}  // namespace foothold
