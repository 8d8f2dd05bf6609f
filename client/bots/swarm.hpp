#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>

#include "client/bots/bot_player.hpp"
#include "client/bots/report.hpp"
#include "foothold/simulated_network.hpp"
#include "foothold/token.hpp"

namespace foothold {

struct SwarmPlan {
  std::string address;
  int count = 1;
  int joins_per_second = 250;
  std::uint64_t seed = 1;
  BotPlan bots{};
  int spectators = 0;  ///< They come last, and are shared out over the others' rooms.
  std::optional<TokenKey> key{};
  std::optional<Link> link{};

  [[nodiscard]] int connections() const { return count + spectators; }
};

/// Lets this process open so many sockets. Throws `std::runtime_error` if it may not.
void raise_file_limit(int sockets);

/// Many real clients, each with its own socket, in one thread.
class Swarm {
 public:
  explicit Swarm(SwarmPlan plan);

  /// Lets in those whose turn has come, and gives a frame to those who are due. Returns when to call again.
  Time update();

  [[nodiscard]] bool all_started() const { return static_cast<int>(members_.size()) == plan_.connections(); }
  [[nodiscard]] int count(ClientStatus status) const;
  /// Why those who are not playing are not, and the faults that any have had, with how many for each.
  [[nodiscard]] std::map<std::string, int> troubles() const;
  /// The share of frames that came over half a frame late, because this process was busy.
  [[nodiscard]] double late_frame_share() const;
  [[nodiscard]] Report report() const;

 private:
  struct Member {
    SimulatedLink* link;
    BotPlayer bot;
    Time next_frame;
  };

  /// Empty while the next to join is a spectator whose player has no room yet.
  [[nodiscard]] std::optional<BotPlan> next_plan() const;
  void add_member(const BotPlan& bots, Time now);
  [[nodiscard]] Time frame() const;

  SwarmPlan plan_;
  Random random_;
  std::deque<Member> members_;
  std::optional<Time> start_;
  std::uint64_t frames_ = 0;
  std::uint64_t late_frames_ = 0;
};

}  // namespace foothold
