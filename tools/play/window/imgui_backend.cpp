#include "tools/play/window/imgui_backend.hpp"

#include <SDL.h>
#include <imgui.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif
#if IMGUI_VERSION_NUM >= 18960
#include <backends/imgui_impl_sdlrenderer2.h>
#endif

namespace foothold::play::imgui_backend {

void handle(const SDL_Event& event) { ImGui_ImplSDL2_ProcessEvent(&event); }

#if IMGUI_VERSION_NUM >= 18960

void start(SDL_Window* window, SDL_Renderer* renderer) {
  ImGui_ImplSDL2_InitForSDLRenderer(window, renderer);
  ImGui_ImplSDLRenderer2_Init(renderer);
}

void stop() {
  ImGui_ImplSDLRenderer2_Shutdown();
  ImGui_ImplSDL2_Shutdown();
}

void begin_frame() {
  ImGui_ImplSDLRenderer2_NewFrame();
  ImGui_ImplSDL2_NewFrame();
}

void render([[maybe_unused]] SDL_Renderer* renderer) {
#if IMGUI_VERSION_NUM >= 19070
  ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), renderer);
#else
  ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData());
#endif
}

#else  // Debian 12's Dear ImGui is built without a backend for SDL's renderer, so this stands in for it.

namespace {

/// The renderer owns the texture.
void upload_fonts(SDL_Renderer* renderer) {
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  fonts.GetTexDataAsRGBA32(&pixels, &width, &height);
  SDL_Texture* const texture =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
  if (texture == nullptr) throw std::runtime_error(std::string("cannot load the font: ") + SDL_GetError());
  SDL_UpdateTexture(texture, nullptr, pixels, width * 4);
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
  fonts.SetTexID(texture);
}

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

void start(SDL_Window* window, SDL_Renderer* renderer) {
#if IMGUI_VERSION_NUM >= 18700
  ImGui_ImplSDL2_InitForSDLRenderer(window, renderer);
#else
  ImGui_ImplSDL2_InitForSDLRenderer(window);
#endif
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  upload_fonts(renderer);
}

void stop() { ImGui_ImplSDL2_Shutdown(); }

void begin_frame() { ImGui_ImplSDL2_NewFrame(); }

void render(SDL_Renderer* renderer) {
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i) render_list(renderer, *data.CmdLists[i]);
}

#endif

}  // namespace foothold::play::imgui_backend
