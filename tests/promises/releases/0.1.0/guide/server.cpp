// server.cpp
#include <foothold/host.hpp>
#include <map>

#include "moves.hpp"

using namespace foothold;

class Coins : public Game {
 public:
  explicit Coins(GameRoom& room) : room_(room) {}

  void on_level() override {
    scores_.clear();
    for (const MarkerId coin : room_.world().markers_named("coin")) {
      if (const auto prop = room_.add_prop({.position = room_.world().marker(coin).min})) coins_[coin] = *prop;
    }
  }

  void on_enter(PlayerId player, MarkerId marker) override {
    const auto coin = coins_.find(marker);
    if (coin == coins_.end()) return;
    room_.remove_prop(coin->second);
    coins_.erase(coin);
    room_.send(player, bytes_of("Coins: " + std::to_string(++scores_[player])));

    if (coins_.empty()) {
      room_.broadcast(bytes_of("Round over"));
      room_.change_level(room_.world());  // The same again.
    }
  }

 private:
  GameRoom& room_;
  std::map<MarkerId, PropId> coins_;
  std::map<PlayerId, int> scores_;
};

int main(int argc, char** argv) {
  return run_dedicated_server(argc, argv, [](World&, ServerOptions& options) {
    options.abilities = abilities();
    options.make_game = [](GameRoom& room) { return std::make_unique<Coins>(room); };
  });
}
