#include "tools/play/window/window.hpp"

#include <SDL.h>
#include <imgui.h>
#include <stb_image_write.h>

#include <stdexcept>
#include <vector>

#include "cli/replace_file.hpp"
#include "tools/play/window/imgui_backend.hpp"
#include "tools/play/window/style.hpp"

namespace foothold::play {
namespace {

[[noreturn]] void fail(const std::string& what) { throw std::runtime_error(what + ": " + SDL_GetError()); }

bool is_invisible_driver() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "dummy" || driver == "offscreen";
}

}  // namespace

Window::Video::Video(bool unattended) {
  const bool chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  if (!started && chosen) fail("cannot open a window");
  if (!chosen && (!started || is_invisible_driver())) {
    if (!unattended) throw std::runtime_error("there is no display; --frames and --screenshot need none");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    if (!started && SDL_Init(SDL_INIT_VIDEO) != 0) fail("cannot draw");
  }
  // The keyboard is enough, so a failure here is none.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Window::Video::~Video() { SDL_Quit(); }

Window::Window(int width, int height, bool unattended)
    : video_(unattended),
      window_(SDL_CreateWindow("Foothold", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                               SDL_WINDOW_RESIZABLE),
              SDL_DestroyWindow),
      renderer_(nullptr, SDL_DestroyRenderer) {
  if (!window_) fail("cannot open a window");
  SDL_SetWindowMinimumSize(window_.get(), 640, 360);
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, unattended ? 0 : SDL_RENDERER_PRESENTVSYNC));
  if (!renderer_) fail("cannot draw in the window");

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  load_fonts();
  imgui_backend::start(window_.get(), renderer_.get());
  // SDL's own rasteriser rounds each corner to a pixel, which turns smoothing into noise.
  const bool smooth = renderer_name() != "software";
  ImGui::GetStyle().AntiAliasedLines = ImGui::GetStyle().AntiAliasedFill = smooth;
}

Window::~Window() {
  imgui_backend::stop();
  ImGui::DestroyContext();
}

bool Window::poll(SDL_Event& event) {
  while (SDL_PollEvent(&event) != 0) {
    // Tab hides the panel, and must not also start typing into a slider.
    const bool is_tab = event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_TAB;
    if (!is_tab) imgui_backend::handle(event);
    const ImGuiIO& io = ImGui::GetIO();
    const bool of_mouse = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL;
    if (!(of_mouse && io.WantCaptureMouse) && !(event.type == SDL_KEYDOWN && io.WantTextInput)) return true;
  }
  return false;
}

void Window::begin_frame() {
  imgui_backend::begin_frame();
  ImGui::NewFrame();
}

void Window::render() {
  ImGui::Render();
  SDL_RenderSetClipRect(renderer_.get(), nullptr);
  SDL_RenderClear(renderer_.get());
  imgui_backend::render(renderer_.get());
}

void Window::save_picture(const std::string& path) const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(width) * height * 3);
  if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGB24, pixels.data(), width * 3) != 0) {
    fail("cannot read the picture");
  }
  std::string png;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
  };
  if (stbi_write_png_to_func(append, &png, width, height, 3, pixels.data(), width * 3) == 0) {
    throw std::runtime_error("cannot compress the picture");
  }
  cli::replace_file(path, png);
}

void Window::present() { SDL_RenderPresent(renderer_.get()); }

std::string Window::renderer_name() const {
  SDL_RendererInfo info{};
  return SDL_GetRendererInfo(renderer_.get(), &info) == 0 ? info.name : "";
}

}  // namespace foothold::play
