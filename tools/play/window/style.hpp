// The look of the panels, and the small widgets that they share.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>

#include "tools/play/view/colour.hpp"

namespace foothold::play {

enum class Font : std::uint8_t { normal, small, large };

/// A window that the player can neither move nor resize.
inline constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                           ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav |
                                           ImGuiWindowFlags_NoFocusOnAppearing;

inline ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }
constexpr ImU32 packed(Colour colour) {
  return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

void load_fonts();
/// Its height in pixels.
float font_size(Font which);
/// Until `ImGui::PopFont`.
void push_font(Font which);

void apply_style();

/// It is never taken for a format or an id, so it may be anyone's.
void text(const std::string& words, Colour colour = kPaper);
void wrapped_text(const std::string& words, Colour colour = kMuted);
void heading(const std::string& words);
/// A button that is pressed again and again while it is held.
bool repeating_button(const char* label);
/// A name on the left. The next widget goes on its right, and fills the rest of the line.
void begin_row(const std::string& name, Colour colour = kMuted);

}  // namespace foothold::play
