#include "tools/play/window/controls.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace foothold::play {
namespace {

constexpr double kDeadZone = 0.2;

enum class Move : std::uint8_t { left, right, up, down, jump, dash, grab };

struct Binding {
  bool on_gamepad;
  int code;
  Move move;
};

// By a key's place, so that WASD is a cross on every layout.
constexpr auto kBindings = std::to_array<Binding>({
    {false, SDL_SCANCODE_LEFT, Move::left},
    {false, SDL_SCANCODE_A, Move::left},
    {false, SDL_SCANCODE_RIGHT, Move::right},
    {false, SDL_SCANCODE_D, Move::right},
    {false, SDL_SCANCODE_UP, Move::up},
    {false, SDL_SCANCODE_W, Move::up},
    {false, SDL_SCANCODE_DOWN, Move::down},
    {false, SDL_SCANCODE_S, Move::down},
    {false, SDL_SCANCODE_SPACE, Move::jump},
    {false, SDL_SCANCODE_X, Move::dash},
    {false, SDL_SCANCODE_LSHIFT, Move::dash},
    {false, SDL_SCANCODE_C, Move::grab},
    {true, SDL_CONTROLLER_BUTTON_DPAD_LEFT, Move::left},
    {true, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Move::right},
    {true, SDL_CONTROLLER_BUTTON_DPAD_UP, Move::up},
    {true, SDL_CONTROLLER_BUTTON_DPAD_DOWN, Move::down},
    {true, SDL_CONTROLLER_BUTTON_A, Move::jump},
    {true, SDL_CONTROLLER_BUTTON_X, Move::dash},
    {true, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Move::grab},
    {true, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Move::grab},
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
      note(false, event.key.keysym.scancode, true);
      return command_of(event.key);
    case SDL_KEYUP:
      note(false, event.key.keysym.scancode, false);
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) return event.wheel.y > 0 ? Command::zoom_in : Command::zoom_out;
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      note(true, event.cbutton.button, true);
      return command_of(event.cbutton);
    case SDL_CONTROLLERBUTTONUP:
      note(true, event.cbutton.button, false);
      break;
    case SDL_CONTROLLERAXISMOTION:
      tilt(event.caxis.axis, event.caxis.value);
      break;
    case SDL_CONTROLLERDEVICEADDED:
      SDL_GameControllerOpen(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      for (std::size_t i = 0; i < kBindings.size(); ++i) held_[i] = held_[i] && !kBindings[i].on_gamepad;
      stick_ = {};
      uses_gamepad_ = false;
      break;
    default:
      break;
  }
  return std::nullopt;
}

void Controls::note(bool on_gamepad, int code, bool down) {
  static_assert(kBindings.size() <= kMaxBindings);
  if (down) uses_gamepad_ = on_gamepad;
  for (std::size_t i = 0; i < kBindings.size(); ++i) {
    if (kBindings[i].on_gamepad != on_gamepad || kBindings[i].code != code) continue;
    if (down && !held_[i]) pressed_[i] = true;
    held_[i] = down;
  }
}

void Controls::tilt(int axis, int value) {
  if (axis != SDL_CONTROLLER_AXIS_LEFTX && axis != SDL_CONTROLLER_AXIS_LEFTY) return;
  const double beyond = std::max(std::abs(value) / double{SDL_JOYSTICK_AXIS_MAX} - kDeadZone, 0.0);
  const double amount = std::copysign(beyond / (1 - kDeadZone), value);
  axis == SDL_CONTROLLER_AXIS_LEFTX ? stick_.x = amount : stick_.y = -amount;
  if (beyond > 0) uses_gamepad_ = true;
}

Input Controls::take_input() {
  const std::bitset<kMaxBindings> active = held_ | pressed_;
  pressed_.reset();
  const auto is_on = [&](Move move) {
    for (std::size_t i = 0; i < kBindings.size(); ++i) {
      if (active[i] && kBindings[i].move == move) return true;
    }
    return false;
  };
  return {.x = to_axis(stick_.x + is_on(Move::right) - is_on(Move::left)),
          .y = to_axis(stick_.y + is_on(Move::up) - is_on(Move::down)),
          .jump = is_on(Move::jump),
          .dash = is_on(Move::dash),
          .grab = is_on(Move::grab)};
}

}  // namespace foothold::play
