#pragma once

#include "foothold/ability.hpp"

namespace foothold::test {

/// The buttons of a `BusyPlayer` use every primitive, on either side of the move.
inline Abilities busy_primitives(bool warps = true) {
  const auto towards_the_aim = [](AbilityTick& tick, Length distance) {
    const Vector<Ratio> aim = direction_of(tick.input().aim);
    return Position{distance * aim.x, distance * aim.y};
  };
  return {.version = "primitives",
          .before_move =
              [=](AbilityTick& tick) {
                if (tick.pressed(0)) tick.move_by(towards_the_aim(tick, kMetre * 3));
                if ((tick.input().buttons & 2) != 0)
                  tick.add_wind({tick.per_second(kMetre * 4 * tick.state().facing), {}});
                if (tick.pressed(2)) tick.set_gravity_scale(-tick.gravity_scale());
              },
          .after_move =
              [=](AbilityTick& tick) {
                if (tick.pressed(3) && warps) tick.warp_by(towards_the_aim(tick, kMetre * 2));
                if (tick.pressed(15)) tick.move_by({kMetre * tick.state().facing, {}});
              }};
}

}  // namespace foothold::test
