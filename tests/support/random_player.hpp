#pragma once

#include <cstdint>

#include "foothold/input.hpp"
#include "shared/support/random.hpp"

namespace foothold::test {

/// Presses everything, with both axes at any tilt, in spells of random length.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  int between(int low, int high) { return random_.between(low, high); }

  Input next() {
    if (spell_ends(x_ticks_, 5, 70)) input_.x = tilt(90);
    if (spell_ends(y_ticks_, 10, 90)) input_.y = tilt(50);
    if (spell_ends(jump_ticks_, 2, 25)) input_.jump = !input_.jump && between(0, 2) == 0;
    if (spell_ends(dash_ticks_, 2, 40)) input_.dash = between(0, 7) == 0;
    if (spell_ends(grab_ticks_, 10, 150)) input_.grab = between(0, 3) == 0;
    return input_;
  }

 private:
  bool spell_ends(int& ticks_left, int shortest, int longest) {
    if (--ticks_left > 0) return false;
    ticks_left = between(shortest, longest);
    return true;
  }

  std::int8_t tilt(int percent_of_spells) {
    if (between(1, 100) > percent_of_spells) return 0;
    const int amount = between(0, 3) == 0 ? between(1, kFullAxis) : kFullAxis;
    return static_cast<std::int8_t>(between(0, 1) == 0 ? -amount : amount);
  }

  Random random_;
  Input input_;
  int x_ticks_ = 0;
  int y_ticks_ = 0;
  int jump_ticks_ = 0;
  int dash_ticks_ = 0;
  int grab_ticks_ = 0;
};

}  // namespace foothold::test
