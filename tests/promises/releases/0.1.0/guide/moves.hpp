// moves.hpp
#pragma once

#include <foothold/ability.hpp>

struct Moves {
  std::uint8_t air_jumps;
};

inline void double_jump(foothold::AbilityTick& tick) {
  Moves& moves = tick.own<Moves>();
  if (tick.ground().grounded) {
    moves.air_jumps = 1;
  } else if (tick.pressed_jump() && moves.air_jumps > 0 && !tick.ground().can_coyote_jump) {
    --moves.air_jumps;
    tick.jump();
  }
}

inline foothold::Abilities abilities() { return {.version = "coins 1", .before_move = double_jump}; }
