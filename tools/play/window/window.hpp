#pragma once

#include <memory>
#include <string>

union SDL_Event;
struct SDL_Renderer;
struct SDL_Window;

namespace foothold::play {

/// An SDL window that shows what is drawn with Dear ImGui. Make one at a time.
class Window {
 public:
  /// With `unattended`, it does not wait for the screen, and needs none. Throws `std::runtime_error`.
  Window(int width, int height, bool unattended);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// The next event that is not for a panel.
  bool poll(SDL_Event& event);
  void begin_frame();
  /// Turns all that was drawn since `begin_frame` into pixels.
  void render();
  /// Between `render` and `present`. Throws `InputError` if the file cannot be written.
  void save_picture(const std::string& path) const;
  void present();

  /// Such as "opengl" or "software".
  [[nodiscard]] std::string renderer_name() const;

 private:
  struct Video {
    explicit Video(bool unattended);
    ~Video();
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
};

}  // namespace foothold::play
