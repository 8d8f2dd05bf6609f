// Joins Dear ImGui to SDL's events and renderer, whichever version from 1.86 to 1.92 is installed.
#pragma once

union SDL_Event;
struct SDL_Renderer;
struct SDL_Window;

namespace foothold::play::imgui_backend {

/// After the fonts are loaded. Throws `std::runtime_error`.
void start(SDL_Window* window, SDL_Renderer* renderer);
void stop();

void handle(const SDL_Event& event);
void begin_frame();
/// After `ImGui::Render`.
void render(SDL_Renderer* renderer);

}  // namespace foothold::play::imgui_backend
