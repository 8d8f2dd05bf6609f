#include "bot.hpp"

#include <cmath>

#include "game.hpp"

namespace arena {
namespace {

using namespace foothold;

constexpr int kTicksPerThought = 10;

bool can_fight(const PlayerView& player) {
  return player.game.as<Archer>().status == Status::fighting && player.tick >= player.game.frozen_until;
}

double distance(const PlayerView& one, const PlayerView& other) {
  return std::hypot(one.position.x - other.position.x, one.position.y - other.position.y);
}

}  // namespace

Input Bot::operator()(const Client& client) {
  const PlayerView& self = *client.self();
  if (self.tick < next_thought_) return input_;
  next_thought_ = self.tick + kTicksPerThought;

  const PlayerView* foe = nullptr;
  for (const PlayerView& other : client.others()) {
    if (can_fight(other) && (foe == nullptr || distance(self, other) < distance(self, *foe))) foe = &other;
  }
  input_ = foe != nullptr && can_fight(self) ? attack(self, *foe) : Input{};
  return input_;
}

Input Bot::attack(const PlayerView& self, const PlayerView& foe) {
  const Point way = foe.position - self.position;
  Input input{.aim = to_aim(way)};
  // Now and then it backs off, or two bots would mirror each other for ever.
  if (std::abs(way.x) > 0.3) input.x = to_axis(std::copysign(1, one_in(6) ? -way.x : way.x));

  // A button must be let go before it can be pressed again.
  if (input_.buttons == 0 && distance(self, foe) < 9 && one_in(5)) input.buttons = kShoot;
  if (input_.jump) {
    input.jump = self.state.mode == Mode::jump;
  } else if (way.y < -1.5 && self.ground.can_drop) {
    input.y = -kFullAxis;
    input.jump = true;
  } else {
    const bool has_cause = way.y > 1 || std::abs(way.x) < 3 || self.ground.wall != Side::none;
    input.jump = has_cause && self.ground.grounded && one_in(2);
  }
  return input;
}

}  // namespace arena
