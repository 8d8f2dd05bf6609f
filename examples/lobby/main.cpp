// Lobbies and matches. Each two players in a lobby are sent to a match of their own, where the first to be
// five metres up wins; then both go back. `lobby play --bots 3` shows it.
#include <foothold/tools.hpp>

using namespace foothold;

namespace {

/// It goes along from room to room.
struct Record {
  std::int32_t wins;
};

class Lobby : public Game {
 public:
  explicit Lobby(GameRoom& room) : room_(room) {}

  void on_tick() override {
    const std::vector<PlayerId> waiting = room_.characters();
    if (room_.tick().count % 180 != 0 || waiting.size() < 2) return;
    const std::string match = "match " + std::to_string(static_cast<std::uint64_t>(waiting[0]));
    room_.move(waiting[0], match, bytes_of("invited"));
    room_.move(waiting[1], match, bytes_of("invited"));
  }

 private:
  GameRoom& room_;
};

class Match : public Game {
 public:
  explicit Match(GameRoom& room) : room_(room), end_(room.tick() + 600) {}

  std::optional<std::string> on_join_request(const Attendee& who) override {
    if (who.is_spectator || !who.handover.empty()) return std::nullopt;
    return "Matches begin in a lobby";
  }

  void on_step(const CharacterView& character) override {
    if (room_.tick() >= end_ || character.state.position.y < kMetre * 5) return;
    GameState game = character.game;
    ++game.as<Record>().wins;
    room_.set_game_state(character.id, game);
    end_ = room_.tick();
  }

  // Whoever is left wins nothing, but need not wait.
  void on_drop(PlayerId person) override {
    if (room_.character(person)) end_ = room_.tick();
  }

  void on_tick() override {
    if (room_.tick() < end_) return;
    // With no name, that is any room that takes them: a lobby.
    for (const PlayerId id : room_.attendees()) room_.move(id, "");
  }

 private:
  GameRoom& room_;
  Tick end_;
};

std::unique_ptr<Game> make_game(GameRoom& room) {
  if (room.name().starts_with("match ")) return std::make_unique<Match>(room);
  return std::make_unique<Lobby>(room);
}

void draw(const Client& client, Overlay& overlay) {
  if (const PlayerView* self = client.self())
    overlay.caption(std::to_string(self->game.as<Record>().wins) + " wins", {255, 255, 255, 255});
}

}  // namespace

int main(int argc, char** argv) {
  const auto set_up = [](World& /*world*/, ServerOptions& options) { options.make_game = make_game; };
  return run_tools(argc, argv, {.set_up = set_up, .draw = draw});
}
