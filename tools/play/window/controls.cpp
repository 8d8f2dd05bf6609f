#include "tools/play/window/controls.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace foothold::play {
namespace {

constexpr double kDeadZone = 0.2;

enum class Move : std::uint8_t {
  left,
  right,
  up,
  down,
  jump,
  dash,
  grab,
  button_0,
  button_1,
  button_2,
  button_3
};

/// A trigger is an axis to SDL, and a button here.
constexpr int trigger_code(int axis) { return SDL_CONTROLLER_BUTTON_MAX + axis; }

struct Binding {
  Device device;
  int code;
  Move move;
  int player = 0;  ///< When there are two.
};

// By a key's place, so that WASD is a cross on every layout.
constexpr auto kBindings = std::to_array<Binding>({
    {Device::keyboard, SDL_SCANCODE_LEFT, Move::left, 1},
    {Device::keyboard, SDL_SCANCODE_A, Move::left},
    {Device::keyboard, SDL_SCANCODE_RIGHT, Move::right, 1},
    {Device::keyboard, SDL_SCANCODE_D, Move::right},
    {Device::keyboard, SDL_SCANCODE_UP, Move::up, 1},
    {Device::keyboard, SDL_SCANCODE_W, Move::up},
    {Device::keyboard, SDL_SCANCODE_DOWN, Move::down, 1},
    {Device::keyboard, SDL_SCANCODE_S, Move::down},
    {Device::keyboard, SDL_SCANCODE_SPACE, Move::jump},
    {Device::keyboard, SDL_SCANCODE_X, Move::dash},
    {Device::keyboard, SDL_SCANCODE_LSHIFT, Move::dash},
    {Device::keyboard, SDL_SCANCODE_C, Move::grab},
    {Device::keyboard, SDL_SCANCODE_Z, Move::button_0},
    {Device::keyboard, SDL_SCANCODE_V, Move::button_1},
    {Device::keyboard, SDL_SCANCODE_Q, Move::button_2},
    {Device::keyboard, SDL_SCANCODE_E, Move::button_3},
    {Device::keyboard, SDL_SCANCODE_RETURN, Move::jump, 1},
    {Device::keyboard, SDL_SCANCODE_RCTRL, Move::jump, 1},
    {Device::keyboard, SDL_SCANCODE_RSHIFT, Move::dash, 1},
    {Device::keyboard, SDL_SCANCODE_SLASH, Move::grab, 1},
    {Device::keyboard, SDL_SCANCODE_L, Move::button_0, 1},
    {Device::keyboard, SDL_SCANCODE_K, Move::button_1, 1},
    {Device::keyboard, SDL_SCANCODE_J, Move::button_2, 1},
    {Device::keyboard, SDL_SCANCODE_H, Move::button_3, 1},
    {Device::mouse, SDL_BUTTON_LEFT, Move::button_0},
    {Device::mouse, SDL_BUTTON_RIGHT, Move::button_1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, Move::left, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Move::right, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_UP, Move::up, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, Move::down, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_A, Move::jump, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_X, Move::dash, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Move::grab, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Move::grab, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_B, Move::button_0, 1},
    {Device::gamepad, trigger_code(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), Move::button_1, 1},
    {Device::gamepad, trigger_code(SDL_CONTROLLER_AXIS_TRIGGERLEFT), Move::button_2, 1},
    {Device::gamepad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, Move::button_3, 1},
});

struct Shortcut {
  SDL_Keycode key;
  Command command;
  bool repeats = false;
};

constexpr auto kShortcuts = std::to_array<Shortcut>({
    {SDLK_ESCAPE, Command::quit},
    {SDLK_p, Command::pause},
    {SDLK_PERIOD, Command::step, true},
    {SDLK_COMMA, Command::step_back, true},
    {SDLK_LEFTBRACKET, Command::slower},
    {SDLK_RIGHTBRACKET, Command::faster},
    {SDLK_EQUALS, Command::zoom_in, true},
    {SDLK_PLUS, Command::zoom_in, true},
    {SDLK_KP_PLUS, Command::zoom_in, true},
    {SDLK_MINUS, Command::zoom_out, true},
    {SDLK_KP_MINUS, Command::zoom_out, true},
    {SDLK_g, Command::toggle_gizmos},
    {SDLK_TAB, Command::toggle_panel},
    {SDLK_1, Command::show_inspector},
    {SDLK_2, Command::show_tuning},
    {SDLK_3, Command::show_network},
    {SDLK_n, Command::watch_next, true},
    {SDLK_b, Command::watch_previous, true},
    {SDLK_F2, Command::save},
    {SDLK_F5, Command::retry},
});

std::optional<Command> command_of(const SDL_KeyboardEvent& key) {
  // With Alt, Tab belongs to the desktop.
  if ((key.keysym.mod & KMOD_LALT) != 0) return std::nullopt;
  for (const Shortcut& shortcut : kShortcuts) {
    if (shortcut.key == key.keysym.sym && (shortcut.repeats || key.repeat == 0)) return shortcut.command;
  }
  return std::nullopt;
}

std::optional<Command> command_of(const SDL_ControllerButtonEvent& press) {
  if (press.button == SDL_CONTROLLER_BUTTON_START) return Command::pause;
  if (press.button == SDL_CONTROLLER_BUTTON_BACK) return Command::toggle_panel;
  if (press.button == SDL_CONTROLLER_BUTTON_Y) return Command::toggle_gizmos;
  return std::nullopt;
}

}  // namespace

std::optional<Command> Controls::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_QUIT:
      return Command::quit;
    case SDL_KEYDOWN:
      note(Device::keyboard, event.key.keysym.scancode, true);
      return command_of(event.key);
    case SDL_KEYUP:
      note(Device::keyboard, event.key.keysym.scancode, false);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer_ = {1.0 * event.button.x, 1.0 * event.button.y};
      note(Device::mouse, event.button.button, event.type == SDL_MOUSEBUTTONDOWN);
      break;
    case SDL_MOUSEMOTION:
      pointer_ = {1.0 * event.motion.x, 1.0 * event.motion.y};
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) return event.wheel.y > 0 ? Command::zoom_in : Command::zoom_out;
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      note(Device::gamepad, event.cbutton.button, true);
      return command_of(event.cbutton);
    case SDL_CONTROLLERBUTTONUP:
      note(Device::gamepad, event.cbutton.button, false);
      break;
    case SDL_CONTROLLERAXISMOTION:
      tilt(event.caxis.axis, event.caxis.value);
      break;
    case SDL_CONTROLLERDEVICEADDED:
      SDL_GameControllerOpen(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      for (std::size_t i = 0; i < kBindings.size(); ++i)
        held_[i] = held_[i] && kBindings[i].device != Device::gamepad;
      stick_ = aiming_stick_ = {};
      uses_gamepad_ = false;
      break;
    default:
      break;
  }
  return std::nullopt;
}

void Controls::note(Device device, int code, bool down) {
  static_assert(kBindings.size() <= kMaxBindings);
  if (down && device != Device::mouse) uses_gamepad_ = device == Device::gamepad;
  for (std::size_t i = 0; i < kBindings.size(); ++i) {
    const Binding& binding = kBindings[i];
    if (binding.device != device || binding.code != code) continue;
    if (down && !held_[i]) pressed_[i] = true;
    held_[i] = down;
    if (down && binding.move >= Move::button_0 && (!shared_ || binding.player == 0))
      aims_by_mouse_ = device == Device::mouse;
  }
}

void Controls::tilt(int axis, int value) {
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    return note(Device::gamepad, trigger_code(axis), value > SDL_JOYSTICK_AXIS_MAX * 3 / 4);
  }
  const double beyond = std::max(std::abs(value) / double{SDL_JOYSTICK_AXIS_MAX} - kDeadZone, 0.0);
  const double amount = std::copysign(beyond / (1 - kDeadZone), value);
  if (axis == SDL_CONTROLLER_AXIS_LEFTX) stick_.x = amount;
  if (axis == SDL_CONTROLLER_AXIS_LEFTY) stick_.y = -amount;
  if (axis == SDL_CONTROLLER_AXIS_RIGHTX) aiming_stick_.x = amount;
  if (axis == SDL_CONTROLLER_AXIS_RIGHTY) aiming_stick_.y = -amount;
  if (beyond > 0) uses_gamepad_ = true;
}

Input Controls::take_input(int player, Stance stance) {
  std::bitset<16> moves;
  for (std::size_t i = 0; i < kBindings.size(); ++i) {
    if (player != (shared_ ? kBindings[i].player : 0)) continue;
    if (held_[i] || pressed_[i]) moves.set(static_cast<std::size_t>(kBindings[i].move));
    pressed_[i] = false;
  }
  const auto is_on = [&](Move move) { return moves.test(static_cast<std::size_t>(move)); };
  const Point stick = has_gamepad(player) ? stick_ : Point{};
  Input input{.x = to_axis(stick.x + is_on(Move::right) - is_on(Move::left)),
              .y = to_axis(stick.y + is_on(Move::up) - is_on(Move::down)),
              .jump = is_on(Move::jump),
              .dash = is_on(Move::dash),
              .grab = is_on(Move::grab)};
  if (buttons_ == 0) return input;
  const unsigned long buttons = moves.to_ulong() >> static_cast<int>(Move::button_0);
  input.buttons = static_cast<std::uint16_t>(buttons % (1U << std::min(buttons_, kGameButtons)));
  input.aim = to_aim(aim_of(player, input, stance));
  return input;
}

Point Controls::aim_of(int player, Input input, Stance stance) const {
  if (has_gamepad(player) && aiming_stick_ != Point{}) return aiming_stick_;
  if (player == 0 && aims_by_mouse_) return {pointer_.x - stance.pixels.x, stance.pixels.y - pointer_.y};
  if (input.x != 0 || input.y != 0) return {1.0 * input.x, 1.0 * input.y};
  return {1.0 * stance.facing, 0};
}

}  // namespace foothold::play
