#include "bot.hpp"

#include <cmath>

#include "game.hpp"

namespace coop {
namespace {

using namespace foothold;

// Places in the level, in metres.
constexpr double kLedgeX = 8;
constexpr double kLedgeY = 3;
constexpr double kStepPlateX = 10.75;
constexpr double kNearPlateX = 26.25;
constexpr double kPastDoorX = 31;
constexpr double kFarPlateX = 33.75;
constexpr double kExitX = 38.5;
constexpr ShapeId kStep{0};

constexpr int kRiseTicks = 22;

struct Wish {
  double x;  // Where to walk to.
  bool jump = false;
};

bool is_up(const PlayerView& player) { return player.position.x > kLedgeX; }

bool stands_at(const PlayerView& player, double x) {
  return player.state.mode == Mode::idle && std::abs(player.position.x - x) < 1;
}

// Whoever reaches the wall first is the ladder. The other climbs, and holds the plate of the step.
Wish climb(const Client& client, const PlayerView& self, const PlayerView& partner) {
  if (is_up(self)) return {kStepPlateX};
  const bool near_the_wall = self.position.x > kLedgeX - 1.5;
  const bool has_a_leg_up = is_up(partner) ? client.is_on(kStep) : self.position.y > 0.9;
  const bool is_second = !is_up(partner) && partner.position.x > self.position.x + 0.4;
  return {kStepPlateX, near_the_wall && self.position.y < kLedgeY - 0.5 && (has_a_leg_up || is_second)};
}

// Whoever is behind holds the near plate. The other goes through, and holds the far one.
Wish pass_the_door(const PlayerView& self, const PlayerView& partner) {
  if (partner.position.x > kPastDoorX) return {kExitX};
  const bool is_behind = self.position.x < partner.position.x && !stands_at(partner, kNearPlateX);
  return {is_behind ? kNearPlateX : kFarPlateX};
}

Wish decide(const Client& client, const PlayerView& self, const PlayerView& partner) {
  if (!is_up(self) || !is_up(partner)) return climb(client, self, partner);
  for (const ObjectView& crate : client.objects()) {
    if (crate.position.y > kLedgeY) return {crate.position.x};
  }
  return pass_the_door(self, partner);
}

}  // namespace

Input Bot::operator()(const Client& client) {
  if (client.others().empty() || client.room_data().as<Progress>().stage == Stage::done) return {};
  const PlayerView& self = *client.self();
  const PlayerView& partner = client.others().front();
  const Wish wish = decide(client, self, partner);

  // It lets go early, since an input is delayed and a run takes time to stop.
  const double speed = to_metres_per_second(self.state.velocity.x, client.world()->settings().tick_rate);
  const double way = wish.x - (self.position.x + speed * 0.1);
  const double direction = std::abs(way) < 0.4 ? 0 : std::copysign(1, way);

  // A friend who stands in the way is jumped over, and not shoved off its plate.
  const Point gap = partner.position - self.position;
  const bool is_in_the_way = stands_at(partner, self.position.x + direction) && gap.x * direction > 0.3 &&
                             std::abs(gap.y) < 0.5 && std::abs(way) > std::abs(gap.x) + 2;
  if ((wish.jump || is_in_the_way) && self.ground.grounded && self.tick > jump_until_ + 2) {
    jump_until_ = self.tick + kRiseTicks;
  }
  return {.x = to_axis(direction), .jump = self.tick < jump_until_};
}

}  // namespace coop
