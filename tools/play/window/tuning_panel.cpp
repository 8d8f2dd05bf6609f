#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/text.hpp"
#include "tools/play/sources/workshop.hpp"
#include "tools/play/window/panels.hpp"
#include "tools/play/window/style.hpp"

namespace foothold::play {
namespace {

// Each returns whether the player changed the value.

bool edit(SettingKey /*key*/, bool& value) { return ImGui::Checkbox("##value", &value); }

bool edit(SettingKey key, int& value) {
  // Of up to 255 air jumps, one or two are wanted.
  const bool wide = key.name == "jump.air_jumps";
  return ImGui::SliderInt("##value", &value, static_cast<int>(key.min), static_cast<int>(key.max), "%d",
                          ImGuiSliderFlags_AlwaysClamp | (wide ? ImGuiSliderFlags_Logarithmic : 0));
}

bool edit(SettingKey key, double& value) {
  // Most useful values are at the very bottom of a wide range.
  const bool wide = key.max >= 5 && key.name != "slope.max_angle";
  const char* const format = key.max >= 1'000 ? "%.1f" : key.max >= 80 ? "%.2f" : "%.3f";
  return ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &key.min, &key.max, format,
                             ImGuiSliderFlags_AlwaysClamp | (wide ? ImGuiSliderFlags_Logarithmic : 0));
}

bool edit(SettingKey key, std::optional<double>& value, const Settings& settings) {
  bool set = value.has_value();
  const int percent = key.name == "ground.probe_width" ? kProbeWidthPercent : kEdgeOffsetPercent;
  double shown = value.value_or(settings.body.width * percent / 100);
  const bool toggled = ImGui::Checkbox("##set", &set);
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("Unless set, it follows the body's width");
  ImGui::SameLine(0, 4);
  ImGui::SetNextItemWidth(-1);
  const bool moved = edit(key, shown);
  value = set || moved ? std::optional(shown) : std::nullopt;
  return toggled || moved;
}

bool edit(SettingKey /*key*/, std::uint16_t& layers) {
  std::string list;
  for (int layer = 0; layer < 16; ++layer) {
    if ((layers >> layer & 1) != 0) list += std::to_string(layer) + " ";
  }
  if (!ImGui::BeginCombo("##value", list.c_str(), ImGuiComboFlags_HeightLargest)) return false;
  unsigned int bits = layers;
  for (int layer = 0; layer < 16; ++layer)
    ImGui::CheckboxFlags(std::to_string(layer).c_str(), &bits, 1U << layer);
  ImGui::EndCombo();
  return std::exchange(layers, static_cast<std::uint16_t>(bits)) != bits;
}

bool edit(SettingKey /*key*/, std::string& value) {
  std::string buffer = value;
  buffer.resize(kMaxNameBytes + 1);
  if (!ImGui::InputText("##value", buffer.data(), buffer.size())) return false;
  value = buffer.substr(0, buffer.find('\0'));
  return true;
}

template <class Value>
bool edit(SettingKey key, Value& value, const Settings& /*settings*/) {
  return edit(key, value);
}

template <class Value>
bool edit_row(SettingKey key, Value& value, const Settings& settings) {
  ImGui::PushID(key.name.data(), key.name.data() + key.name.size());
  ImGui::AlignTextToFramePadding();
  begin_row(std::string(key.name.substr(key.name.find('.') + 1)));
  const bool changed = edit(key, value, settings);
  ImGui::PopID();
  return changed;
}

bool edit_settings(Settings& settings) {
  bool changed = false;
  bool open = true;
  std::string section;
  for_each_setting(settings, [&](SettingKey key, auto& value) {
    const std::size_t dot = key.name.find('.');
    if (dot != std::string_view::npos && key.name.substr(0, dot) != section) {
      section = key.name.substr(0, dot);
      const bool popular =
          section == "run" || section == "jump" || (section == "contact" && settings.contact.enabled);
      open = ImGui::CollapsingHeader(section.c_str(), popular ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    }
    if (open && edit_row(key, value, settings)) changed = true;
  });
  if (!ImGui::CollapsingHeader("surfaces")) return changed;

  for (Surface& surface : settings.surfaces) {
    ImGui::PushID(static_cast<int>(&surface - settings.surfaces.data()));
    text(printable(surface.name), surface_colour(surface.name));
    for_each_surface_setting(surface, [&](SettingKey key, auto& value) {
      if (edit_row(key, value, settings)) changed = true;
    });
    ImGui::PopID();
  }
  return changed;
}

}  // namespace

void show_tuning(Workshop* workshop) {
  if (workshop == nullptr) {
    return wrapped_text("Only an offline game can be tuned: start with --offline.");
  }
  if (ImGui::Button("Save")) workshop->save();
  ImGui::SameLine();
  if (ImGui::Button("Defaults")) {
    // The level may need these two.
    const Settings& now = workshop->world().settings();
    workshop->tune({.surfaces = now.surfaces, .contact = {.enabled = now.contact.enabled}});
  }
  ImGui::SameLine();
  text(workshop->unsaved() ? "not saved" : "", kWarning);
  push_font(Font::small);
  wrapped_text("Saves to " + printable(workshop->save_path()) + ". Ctrl-click a slider to type.");
  ImGui::PopFont();
  ImGui::Spacing();

  ImGui::BeginChild("settings");
  Settings settings = workshop->world().settings();
  if (edit_settings(settings)) workshop->tune(settings);
  ImGui::EndChild();
}

}  // namespace foothold::play
