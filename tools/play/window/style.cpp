#include "tools/play/window/style.hpp"

#include <unistd.h>

namespace foothold::play {
namespace {

constexpr float kValueColumn = 148;
constexpr const char* kFontFile = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

}  // namespace

// Since Dear ImGui 1.92 a font has no one size, and loads its glyphs as they are needed.
#if IMGUI_VERSION_NUM >= 19200
float font_size(Font which) { return font(which)->LegacySize; }
void push_font(Font which) { ImGui::PushFont(font(which), font_size(which)); }
#else
float font_size(Font which) { return font(which)->FontSize; }
void push_font(Font which) { ImGui::PushFont(font(which)); }
#endif

// For players' names: Latin with its extensions, Greek, Cyrillic and punctuation, as far as the font goes.
constexpr std::array<ImWchar, 9> kGlyphs{0x20, 0x24F, 0x370, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x2027, 0};

void load_fonts() {
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
#if IMGUI_VERSION_NUM < 19200
  config.GlyphRanges = kGlyphs.data();
#endif
  // In the order of `Font`.
  for (const float size : {15.0F, 13.0F, 21.0F}) {
    access(kFontFile, R_OK) == 0 ? fonts.AddFontFromFileTTF(kFontFile, size, &config)
                                 : fonts.AddFontDefault();
  }
}

void apply_style() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {14, 10};
  style.FramePadding = {8, 3};
  style.ItemSpacing = {8, 4};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
  style.ScrollbarSize = 11;

  const auto set = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
  };
  set({ImGuiCol_Text}, kPaper);
  set({ImGuiCol_TextDisabled}, kMuted);
  set({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}, kInk);
  set({ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_Border}, rgb(0x232A48));
  set({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrab},
      rgb(0x303A63));
  set({ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive,
       ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive},
      rgb(0x3F63A8));
  set({ImGuiCol_CheckMark}, kAccent);
}

void text(const std::string& words, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  ImGui::TextUnformatted(words.c_str());
  ImGui::PopStyleColor();
}

void wrapped_text(const std::string& words, Colour colour) {
  ImGui::PushTextWrapPos();
  text(words, colour);
  ImGui::PopTextWrapPos();
}

void heading(const std::string& words) {
  ImGui::Dummy({0, 3});
  push_font(Font::small);
  text(words, kAccent);
  ImGui::PopFont();
  ImGui::Separator();
}

bool repeating_button(const char* label) {
#if IMGUI_VERSION_NUM >= 19100
  ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
  const bool pressed = ImGui::Button(label);
  ImGui::PopItemFlag();
#else
  ImGui::PushButtonRepeat(true);
  const bool pressed = ImGui::Button(label);
  ImGui::PopButtonRepeat();
#endif
  return pressed;
}

void begin_row(const std::string& name, Colour colour) {
  const float left = ImGui::GetCursorStartPos().x;
  text(name, colour);
  ImGui::SameLine(left + kValueColumn);
  ImGui::SetNextItemWidth(-1);
}

}  // namespace foothold::play
