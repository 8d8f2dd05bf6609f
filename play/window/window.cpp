#include "play/window/window.hpp"

#include <SDL.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>
#include <stb_image_write.h>
#include <unistd.h>

#include <stdexcept>
#include <vector>

#include "cli/replace_file.hpp"

namespace foothold::play {
namespace {

constexpr const char* kFontFile = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

[[noreturn]] void fail(const std::string& what) { throw std::runtime_error(what + ": " + SDL_GetError()); }

bool is_invisible_driver() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "dummy" || driver == "offscreen";
}

// Debian has ImGui's own backend for this only as an example, which slim systems leave out.
void render_list(SDL_Renderer* renderer, const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4 edges = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                        static_cast<int>(edges.z - edges.x), static_cast<int>(edges.w - edges.y)};
    if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
    SDL_RenderSetClipRect(renderer, &clip);
    const ImDrawVert* const first = list.VtxBuffer.Data + command.VtxOffset;
    const int vertices = std::min(list.VtxBuffer.Size - static_cast<int>(command.VtxOffset), 1 << 16);
    SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.GetTexID()), &first->pos.x,
                          sizeof *first, reinterpret_cast<const SDL_Color*>(&first->col), sizeof *first,
                          &first->uv.x, sizeof *first, vertices, list.IdxBuffer.Data + command.IdxOffset,
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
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
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  ImGui_ImplSDL2_InitForSDLRenderer(window_.get());
  // Tab hides the panel, and must not also start typing into a slider.
  io.KeyMap[ImGuiKey_Tab] = -1;
  load_font();
  // SDL's own rasteriser rounds each corner to a pixel, which turns smoothing into noise.
  const bool smooth = renderer_name() != "software";
  ImGui::GetStyle().AntiAliasedLines = ImGui::GetStyle().AntiAliasedFill = smooth;
}

Window::~Window() {
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Window::load_font() {
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  // In the order of `Font`.
  for (const float size : {15.0F, 13.0F, 21.0F}) {
    access(kFontFile, R_OK) == 0
        ? fonts.AddFontFromFileTTF(kFontFile, size, &config, fonts.GetGlyphRangesCyrillic())
        : fonts.AddFontDefault();
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  fonts.GetTexDataAsRGBA32(&pixels, &width, &height);
  font_ = SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
  if (font_ == nullptr) fail("cannot load the font");
  SDL_UpdateTexture(font_, nullptr, pixels, width * 4);
  SDL_SetTextureBlendMode(font_, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(font_, SDL_ScaleModeLinear);
  fonts.SetTexID(font_);
}

bool Window::poll(SDL_Event& event) {
  while (SDL_PollEvent(&event) != 0) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    const ImGuiIO& io = ImGui::GetIO();
    const bool of_mouse = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL;
    if (!(of_mouse && io.WantCaptureMouse) && !(event.type == SDL_KEYDOWN && io.WantTextInput)) return true;
  }
  return false;
}

void Window::begin_frame() {
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
}

void Window::render() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  SDL_RenderSetClipRect(renderer_.get(), nullptr);
  SDL_RenderClear(renderer_.get());
  for (int i = 0; i < data.CmdListsCount; ++i) render_list(renderer_.get(), *data.CmdLists[i]);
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
