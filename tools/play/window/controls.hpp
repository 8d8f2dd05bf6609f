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

enum class Device : std::uint8_t { keyboard, gamepad, mouse };

/// How many of a game's buttons have keys.
inline constexpr std::size_t kGameButtons = 4;

/// A player's character as it is drawn, from which it aims.
struct Stance {
  int facing = 1;
  Point pixels{};  ///< Its middle, in the window.
};

/// From SDL's keyboard, mouse and gamepad events to what they mean.
class Controls {
 public:
  /// Two `players` have half of the keyboard each. Without game `buttons`, nobody aims either.
  explicit Controls(int players = 1, std::size_t buttons = 0) : shared_(players > 1), buttons_(buttons) {}

  /// It also opens a gamepad that has been plugged in.
  std::optional<Command> handle(const SDL_Event& event);
  /// What player 0 or 1 holds, with anything that it pressed since its last call, however briefly.
  Input take_input(int player = 0, Stance stance = {});

  /// It was the last to be used.
  [[nodiscard]] bool uses_gamepad() const { return uses_gamepad_; }

 private:
  static constexpr std::size_t kMaxBindings = 48;

  void note(Device device, int code, bool down);
  void tilt(int axis, int value);
  [[nodiscard]] Point aim_of(int player, Input input, Stance stance) const;
  [[nodiscard]] bool has_gamepad(int player) const { return player == (shared_ ? 1 : 0); }

  bool shared_;
  std::size_t buttons_;
  std::bitset<kMaxBindings> held_;
  std::bitset<kMaxBindings> pressed_;
  Point stick_;
  Point aiming_stick_;
  Point pointer_;
  bool aims_by_mouse_ = false;  // The first player's last game button was the mouse's.
  bool uses_gamepad_ = false;
};

}  // namespace foothold::play
