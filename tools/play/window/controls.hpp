#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

#include "foothold/input.hpp"
#include "foothold/units.hpp"

union SDL_Event;

namespace foothold::play {

/// What a key or a gamepad's button does, apart from moving the character.
enum class Command : std::uint8_t {
  quit,
  pause,
  step,
  step_back,
  slower,
  faster,
  zoom_in,
  zoom_out,
  toggle_gizmos,
  toggle_panel,
  show_inspector,
  show_tuning,
  show_network,
  watch_next,
  watch_previous,
  save,
  retry,
};

/// From SDL's keyboard, wheel and gamepad events to what they mean.
class Controls {
 public:
  /// It also opens a gamepad that has been plugged in.
  std::optional<Command> handle(const SDL_Event& event);
  /// What is held, with anything that was pressed since the last call, however briefly.
  Input take_input();

  /// It was the last to be used.
  [[nodiscard]] bool uses_gamepad() const { return uses_gamepad_; }

 private:
  static constexpr std::size_t kMaxBindings = 32;

  void note(bool on_gamepad, int code, bool down);
  void tilt(int axis, int value);

  std::bitset<kMaxBindings> held_;
  std::bitset<kMaxBindings> pressed_;
  Point stick_;
  bool uses_gamepad_ = false;
};

}  // namespace foothold::play
