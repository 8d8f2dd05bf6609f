// A game for own_game_test.cpp: a jump in the air on its first button, a fast profile on its second, and a
// password.
#include "foothold/tools.hpp"

using namespace foothold;

namespace {

void moves(AbilityTick& tick) {
  if (tick.pressed(0)) tick.jump();
  if (tick.pressed(1)) tick.set_profile(ProfileId{1});
}

class Doorman final : public Game {
  std::optional<std::string> on_join_request(const Attendee& who) override {
    if (std::string(who.join_data.begin(), who.join_data.end()) == "sesame") return std::nullopt;
    return "Say the word";
  }
};

}  // namespace

int main(int argc, char** argv) {
  Settings fast;
  fast.run.speed = 14;
  const Level floor{{{0, 0}}, {{.points = {{-500, -1}, {500, 0}}}}};
  const auto set_up = [](World& /*world*/, ServerOptions& options) {
    options.make_game = [](GameRoom& /*room*/) { return std::make_unique<Doorman>(); };
  };
  return run_tools(argc, argv,
                   {.abilities = {.version = "own 1", .before_move = moves},
                    .world = World(floor, {}, {fast}),
                    .set_up = set_up});
}
