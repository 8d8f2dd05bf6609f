#pragma once

#include <algorithm>

#include "foothold/input.hpp"

namespace foothold {

/// From frames to ticks. A press waits here until a tick has seen it, so no tap is lost and none doubled.
class InputLatch {
 public:
  void set(Input input) {
    input.x = std::clamp<std::int8_t>(input.x, -kFullAxis, kFullAxis);
    input.y = std::clamp<std::int8_t>(input.y, -kFullAxis, kFullAxis);
    if (jump_.set(input.jump)) at_press_ = input;
    if (dash_.set(input.dash)) at_press_ = input;
    grab_.set(input.grab);
    held_ = input;
  }

  /// The input for the tick after one that had `previous`.
  Input take(Input previous) {
    // Down-and-jump and a dash mean what the stick said when they were tapped.
    Input input = jump_.was_tapped() || dash_.was_tapped() ? at_press_ : held_;
    input.jump = jump_.take(previous.jump);
    input.dash = dash_.take(previous.dash);
    input.grab = grab_.take(previous.grab);
    return input;
  }

  /// A tap on the loading screen is no jump.
  void forget_presses() {
    for (Button* button : {&jump_, &dash_, &grab_}) button->forget_presses();
  }

 private:
  class Button {
   public:
    /// True for a press.
    bool set(bool down) {
      const bool pressed = down && !down_;
      if (pressed) presses_ = std::min(presses_ + 1, kMaxPresses);
      down_ = down;
      return pressed;
    }

    [[nodiscard]] bool was_tapped() const { return presses_ > 0 && !down_; }

    void forget_presses() { presses_ = 0; }

    /// A press needs a tick without the button before it.
    bool take(bool previous) {
      if (presses_ == 0) return down_;
      if (!previous) --presses_;
      return !previous;
    }

   private:
    static constexpr int kMaxPresses = 2;

    bool down_ = false;
    int presses_ = 0;
  };

  Input held_;
  Input at_press_;
  Button jump_;
  Button dash_;
  Button grab_;
};

}  // namespace foothold
