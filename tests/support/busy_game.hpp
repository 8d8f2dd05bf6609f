// A game that uses everything an ability can do, for the properties that must hold whatever a game does.
#pragma once

#include <array>

#include "foothold/controller.hpp"
#include "tests/support/random_player.hpp"

namespace foothold::test {

struct BusyState {
  std::int32_t air_jumps;
  std::uint32_t shots;
  std::array<std::int32_t, 29> trail;
  std::int32_t last;  // In the last of the 128 bytes.
};

/// A crouch, a wide and fast class, and a floaty one.
inline std::vector<Settings> busy_profiles(const Settings& standard = {}) {
  std::vector<Settings> profiles(3, standard);
  profiles[0].body.height /= 2;
  profiles[1].body.width *= 1.5;
  profiles[1].run.speed *= 0.9;
  profiles[1].ground.stride = 0.3;
  profiles[2].jump.max_fall = 3;
  profiles[2].dash.cooldown = profiles[2].wall.stamina = profiles[2].ground.coyote_time = 0;
  return profiles;
}

inline void act_on_buttons(AbilityTick& tick) {
  auto& own = tick.own<BusyState>();
  const Position feet = tick.state().position;
  const Vector<Ratio> aim = direction_of(tick.input().aim);
  const Position ahead{kMetre * 3 * aim.x, kMetre * 3 * aim.y};
  if (tick.pressed(0)) {
    const std::optional<RayHit> hit = tick.cast_ray(feet + Position{{}, kMetre / 4}, feet + ahead);
    own.last = hit ? length_of(hit->position - feet).raw + hit->normal.x.raw : -1;
    own.trail[own.shots++ % own.trail.size()] = own.last;
    tick.emit(1, static_cast<std::int32_t>(own.shots));
  }
  if (tick.pressed(1) && tick.teleport(feet + ahead) && tick.ground().grounded)
    tick.set_spawn(tick.state().position);
  if (tick.pressed(2)) tick.set_profile(static_cast<ProfileId>(tick.input().aim % 4));
  if (tick.pressed(3)) tick.set_velocity({tick.per_second(ahead.x * 4), tick.per_second(ahead.y * 4)});
  if (tick.pressed(15) && !tick.fits(feet + ahead)) tick.game().frozen_until = tick.tick() + 10;
}

inline Abilities busy_abilities() {
  return {"busy 1", act_on_buttons, [](AbilityTick& tick) {
            auto& own = tick.own<BusyState>();
            if (tick.ground().grounded) own.air_jumps = 0;
            if (!tick.pressed_jump() || tick.events().contains(EventType::jumped) || own.air_jumps > 0)
              return;
            ++own.air_jumps;
            tick.jump();
          }};
}

/// A `RandomPlayer` who also aims, and now and then holds a button of the game's.
class BusyPlayer {
 public:
  explicit BusyPlayer(std::uint64_t seed) : player_(seed) {}

  Input next() {
    Input input = player_.next();
    if (player_.between(0, buttons_ == 0 ? 40 : 4) == 0) {
      constexpr std::array<std::uint16_t, 6> kChoices{1, 2, 4, 8, 0x8000, 0x8005};
      buttons_ = buttons_ != 0 ? std::uint16_t{0} : kChoices[player_.between(0, 5)];
    }
    aim_ = static_cast<std::uint16_t>(aim_ + player_.between(0, 900));
    input.buttons = buttons_;
    input.aim = aim_;
    return input;
  }

 private:
  RandomPlayer player_;
  std::uint16_t buttons_ = 0;
  std::uint16_t aim_ = 0;
};

}  // namespace foothold::test
