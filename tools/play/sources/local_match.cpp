#include "tools/play/sources/local_match.hpp"

#include "foothold/server.hpp"

namespace foothold::play {
namespace {

using namespace std::chrono_literals;

constexpr Time kJoinStep = 10ms;
constexpr Time kLongestJoin = 5s;
/// Clocks settle best on the link that they will have, but the join must not take for ever.
constexpr Time kLongestJoinRoundTrip = 500ms;

/// Puts each newcomer where it was before the server came between.
class Usher final : public Game {
 public:
  Usher(GameRoom& room, std::vector<PlayerView> players) : room_(room), players_(std::move(players)) {}

  void on_join(PlayerId player) override {
    for (const PlayerView& before : players_) {
      if (before.id == player) room_.teleport(player, before.state.position);
    }
  }

 private:
  GameRoom& room_;
  std::vector<PlayerView> players_;
};

ServerOptions options_for(const std::vector<PlayerView>& players, Tick first_tick) {
  ServerOptions options;
  options.room_size = 256;
  options.first_tick = first_tick;

  options.make_game = [players](GameRoom& room) { return std::make_unique<Usher>(room, players); };
  return options;
}

}  // namespace

LocalMatch::LocalMatch(const World& world, const std::vector<PlayerView>& players, Tick first_tick,
                       NetworkKnobs knobs)
    : server_(std::make_unique<Server>(world, network_.server(), options_for(players, first_tick))),
      online_({.server_name = "the local server",
               .connect_player = [this] { return network_.client(); },
               .connect_bot = [this] { return network_.client(); },
               .options = {.known_world = world},
               .bots = static_cast<int>(players.size()) - 1}) {
  knobs.link = {.rtt = std::min(knobs.link.rtt, kLongestJoinRoundTrip)};
  while (!online_.settled() && now_ < kLongestJoin) advance(kJoinStep, {}, knobs);
}

LocalMatch::~LocalMatch() = default;

void LocalMatch::advance(Time time, Input input, NetworkKnobs knobs) {
  while (next_tick_ <= now_ + time) {
    const Time ahead = next_tick_ - now_;
    online_.pump(ahead);
    next_tick_ = server_->update(next_tick_);
    online_.pump(ahead);
  }
  now_ += time;
  *online_.network() = knobs;
  online_.update(time, input);
}

}  // namespace foothold::play
