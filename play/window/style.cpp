#include "play/window/style.hpp"

namespace foothold::play {
namespace {

constexpr float kValueColumn = 148;

}  // namespace

void apply_style() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {14, 10};
  style.FramePadding = {8, 3};
  style.ItemSpacing = {8, 4};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 4;
  style.ScrollbarSize = 11;

  const auto set = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
  };
  set({ImGuiCol_Text}, kPaper);
  set({ImGuiCol_TextDisabled}, kMuted);
  set({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}, kInk);
  set({ImGuiCol_FrameBg, ImGuiCol_Tab, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_Border}, rgb(0x232A48));
  set({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrab},
      rgb(0x303A63));
  set({ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_TabHovered, ImGuiCol_TabActive,
       ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive},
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
  ImGui::PushFont(font(Font::small));
  text(words, kAccent);
  ImGui::PopFont();
  ImGui::Separator();
}

void begin_row(const std::string& name, Colour colour) {
  const float left = ImGui::GetCursorStartPos().x;
  text(name, colour);
  ImGui::SameLine(left + kValueColumn);
  ImGui::SetNextItemWidth(-1);
}

}  // namespace foothold::play
