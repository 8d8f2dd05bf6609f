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

/// The game may change `world`.
std::unique_ptr<Server> start_server(World& world, std::unique_ptr<Transport> transport, const Setup& setup,
                                     const std::vector<PlayerView>& places, Tick first_tick) {
  ServerOptions options;
  options.room_size = setup.characters();
  options.first_tick = first_tick;
  options.local_players = setup.players;
  options.room_spectators = 1;
  if (!places.empty())
    options.make_game = [places](GameRoom& room) { return std::make_unique<Usher>(room, places); };
  tools::set_up_local_server(setup.game, world, options);
  return std::make_unique<Server>(world, std::move(transport), std::move(options));
}

}  // namespace

LocalMatch::LocalMatch(World world, const Setup& setup, NetworkKnobs knobs,
                       const std::vector<PlayerView>& places, Tick first_tick)
    : server_(start_server(world, network_.server(), setup, places, first_tick)),
      online_({.server_name = "the local server",
               .connect_player = [this] { return network_.client(); },
               .connect_bot = [this] { return network_.client(); },
               .known_world = world,
               .setup = setup,
               // There, how late the others are is a part of what one feels.
               .bots_have_link = setup.has_own_code() || world.settings().contact.enabled}) {
  knobs.link = {.rtt = std::min(knobs.link.rtt, kLongestJoinRoundTrip)};
  while (!online_.settled() && now_ < kLongestJoin) advance(kJoinStep, {}, {}, knobs);
}

LocalMatch::~LocalMatch() = default;

void LocalMatch::advance(Time time, Input input, Input second_input, NetworkKnobs knobs) {
  while (next_tick_ <= now_ + time) {
    const Time ahead = next_tick_ - now_;
    online_.pump(ahead);
    next_tick_ = server_->update(next_tick_);
    online_.pump(ahead);
  }
  now_ += time;
  *online_.network() = knobs;
  online_.set_second_input(second_input);
  online_.update(time, input);
}

Tick LocalMatch::tick() const {
  const PlayerView* self = online_.client()->self();
  if (self == nullptr) self = online_.client()->followed();
  return self != nullptr ? self->tick : Tick{};
}

}  // namespace foothold::play
