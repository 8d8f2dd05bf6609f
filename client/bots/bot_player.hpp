#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/bots/bot_plan.hpp"
#include "client/bots/freeze_watch.hpp"
#include "client/bots/landing_watch.hpp"
#include "client/contact/remote_errors.hpp"
#include "foothold/client.hpp"

namespace foothold {

/// What one client went through, after its first two seconds.
struct Experience {
  ClientStats counts;  ///< Its times are means.
  double seconds = 0;
  std::uint64_t views = 0;  ///< Of other players, over all frames.
  std::uint64_t guessed_views = 0;
  // In a room with contact:
  RemoteErrors remote_errors{};
  std::uint64_t landings = 0;
  std::uint64_t cancelled_landings = 0;
};

/// One connection of the real client, played by a bot for each of its local players.
class BotPlayer {
 public:
  /// `index` counts the connections.
  BotPlayer(std::unique_ptr<Transport> transport, const BotPlan& plan, int index, std::uint64_t seed);

  /// Where the server's true clock is known, in ticks, the lead and the delay are measured against it.
  void update(Time now, std::optional<double> server_clock = {});

  /// The first player's.
  [[nodiscard]] Client& client() { return seats_.front().client; }
  [[nodiscard]] const Client& client() const { return seats_.front().client; }
  /// Whether it asked to watch.
  [[nodiscard]] bool is_spectator() const { return is_spectator_; }
  [[nodiscard]] int characters() const;
  /// Why the first of its players that has ended did, for people. Empty if none has.
  [[nodiscard]] std::string ending() const;
  [[nodiscard]] Experience experience() const;
  [[nodiscard]] Time longest_freeze() const { return freezes_.longest(); }
  /// What has happened to it that no network can excuse, as phrases for people.
  [[nodiscard]] std::vector<std::string> faults() const;

 private:
  struct Seat {
    Client client;
    BotBehaviour play;
  };

  void measure(Time now, std::optional<double> server_clock);

  std::vector<Seat> seats_;
  bool is_spectator_;
  bool knows_game_;
  FreezeWatch freezes_;
  LandingWatch landings_;
  std::optional<Time> began_;
  std::optional<ClientStats> warm_;  // At the end of the first two seconds.
  Time warm_at_{};
  Time now_{};
  ClientStats sums_;
  std::int64_t samples_ = 0;
  std::uint64_t views_ = 0;
  std::uint64_t guessed_views_ = 0;
};

}  // namespace foothold
