// A dedicated server for the browser's tests. client.test.ts has its abilities again, in TypeScript.
#include <foothold/host.hpp>

namespace {

using namespace foothold;

struct Flaps {
  std::int32_t left;
};

void flap(AbilityTick& tick) {
  std::int32_t& left = tick.own<Flaps>().left;
  if (tick.ground().grounded) {
    left = 2;
  } else if (tick.pressed(0) && left > 0) {
    tick.launch({scale(tick.state().velocity.x, 2, 3), tick.per_second(kMetre * 9)});
    tick.emit(7, --left);
  }
}

class Echo final : public Game {
 public:
  explicit Echo(GameRoom& room) : room_(room) {}

  std::optional<std::string> on_join_request(const Attendee& applicant) override {
    if (applicant.join_data.empty()) return std::nullopt;
    return "<b>" + std::string(applicant.join_data.begin(), applicant.join_data.end()) +
           "</b> is not the password";
  }

  void on_message(PlayerId sender, Bytes message) override { room_.send(sender, message); }

 private:
  GameRoom& room_;
};

}  // namespace

int main(int argc, char** argv) {
  return run_dedicated_server(argc, argv, [](World& /*world*/, ServerOptions& options) {
    options.abilities = {.version = "flaps", .before_move = flap};
    options.make_game = [](GameRoom& room) { return std::make_unique<Echo>(room); };
  });
}
