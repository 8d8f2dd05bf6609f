#include "tools/play/window/controls.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace foothold::play {
namespace {

SDL_Event key(SDL_EventType type, SDL_Scancode place) {
  SDL_Event event{};
  event.type = type;
  event.key.keysym.scancode = place;
  return event;
}

TEST(Controls, ATapWithinOneFrameCountsOnce) {
  Controls controls;
  controls.handle(key(SDL_KEYDOWN, SDL_SCANCODE_SPACE));
  controls.handle(key(SDL_KEYUP, SDL_SCANCODE_SPACE));
  EXPECT_TRUE(controls.take_input().jump);
  EXPECT_FALSE(controls.take_input().jump);
}

TEST(Controls, OneOfTwoKeysForTheSameMoveMayBeLetGo) {
  Controls controls;
  controls.handle(key(SDL_KEYDOWN, SDL_SCANCODE_A));
  controls.handle(key(SDL_KEYDOWN, SDL_SCANCODE_LEFT));
  EXPECT_EQ(controls.take_input().x, -kFullAxis);
  controls.handle(key(SDL_KEYUP, SDL_SCANCODE_A));
  EXPECT_EQ(controls.take_input().x, -kFullAxis);
}

TEST(Controls, TwoPlayersHaveHalfOfTheKeyboardEach) {
  Controls controls(2);
  for (const SDL_Scancode place : {SDL_SCANCODE_A, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN})
    controls.handle(key(SDL_KEYDOWN, place));
  controls.handle(key(SDL_KEYUP, SDL_SCANCODE_RETURN));
  EXPECT_EQ(controls.take_input(0), Input{.x = -kFullAxis});
  EXPECT_EQ(controls.take_input(1), (Input{.x = kFullAxis, .jump = true}));
}

TEST(Controls, AGamesButtonsAimAheadOrAsHeldOrAtThePointer) {
  Controls controls(1, 1);
  const Stance stance{-1, {100, 100}};
  controls.handle(key(SDL_KEYDOWN, SDL_SCANCODE_Z));
  controls.handle(key(SDL_KEYDOWN, SDL_SCANCODE_V));
  EXPECT_EQ(controls.take_input(0, stance), (Input{.buttons = 1, .aim = 32'768})) << "it has only one button";
  controls.handle(key(SDL_KEYDOWN, SDL_SCANCODE_UP));
  EXPECT_EQ(controls.take_input(0, stance).aim, 16'384);

  SDL_Event click{};
  click.type = SDL_MOUSEBUTTONDOWN;
  click.button.button = SDL_BUTTON_LEFT;
  click.button.x = click.button.y = 150;
  controls.handle(click);
  EXPECT_EQ(controls.take_input(0, stance).aim, 57'344) << "down and to the right";
}

TEST(Controls, AGamepadWorksFromPluggingInToPullingOut) {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
  Controls controls;
  const auto frame = [&] {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) controls.handle(event);
    return controls.take_input();
  };
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
  frame();
  SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  ASSERT_NE(pad, nullptr) << "it was not opened";

  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 3'000);
  EXPECT_EQ(frame(), Input{}) << "a stick at rest is never quite in the middle";

  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 19'660);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
  EXPECT_EQ(frame(), (Input{.x = 50, .y = -kFullAxis, .jump = true}));
  EXPECT_TRUE(controls.uses_gamepad());

  SDL_JoystickDetachVirtual(device);
  EXPECT_EQ(frame(), Input{});
  SDL_Quit();
}

}  // namespace
}  // namespace foothold::play
