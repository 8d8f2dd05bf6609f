#pragma once

#include <algorithm>
#include <array>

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
    for (std::size_t n = 0; n < buttons_.size() && input.buttons != held_.buttons; ++n) {
      if (buttons_[n].set((input.buttons >> n & 1) != 0)) aim_at_press_ = input.aim;
    }
    held_ = input;
  }

  /// The input for the tick after one that had `previous`.
  Input take(Input previous) {
    // A tap that is already over uses the stick as it was then, which decides a drop or a dash's direction.
    Input input = jump_.was_tapped() || dash_.was_tapped() ? at_press_ : held_;
    input.jump = jump_.take(previous.jump);
    input.dash = dash_.take(previous.dash);
    input.grab = grab_.take(previous.grab);
    take_buttons(previous, input);
    return input;
  }

  [[nodiscard]] std::uint16_t aim() const { return held_.aim; }

  /// So that a tap on the loading screen does not become a jump.
  void forget_presses() {
    for (Button* button : {&jump_, &dash_, &grab_}) button->forget_presses();
    for (Button& button : buttons_) button.forget_presses();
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

  void take_buttons(Input previous, Input& input) {
    input.buttons = 0;
    for (std::size_t n = 0; n < buttons_.size(); ++n) {
      if (buttons_[n].take((previous.buttons >> n & 1) != 0))
        input.buttons |= static_cast<std::uint16_t>(1U << n);
    }
    // A shot goes where the aim was when its button went down. With no button involved it is not sent.
    const bool pressed = (input.buttons & ~previous.buttons) != 0;
    input.aim = pressed ? aim_at_press_ : (input.buttons | previous.buttons) != 0 ? held_.aim : previous.aim;
  }

  Input held_;
  Input at_press_;
  Button jump_;
  Button dash_;
  Button grab_;
  std::array<Button, 16> buttons_;
  std::uint16_t aim_at_press_ = 0;
};

}  // namespace foothold
