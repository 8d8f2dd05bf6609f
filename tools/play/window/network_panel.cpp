#include <cmath>
#include <numeric>

#include "client/bots/flags.hpp"
#include "shared/support/text.hpp"
#include "tools/play/window/panels.hpp"
#include "tools/play/window/style.hpp"

namespace foothold::play {
namespace {

bool slider(const char* name, float& value, float max, const char* format) {
  ImGui::PushID(name);
  ImGui::AlignTextToFramePadding();
  begin_row(name);
  const bool changed = ImGui::SliderFloat("##value", &value, 0, max, format, ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopID();
  return changed;
}

void time_slider(const char* name, Time& time, float max_ms) {
  auto ms = static_cast<float>(to_seconds(time) * 1'000);
  if (slider(name, ms, max_ms, "%.0f ms")) time = Time{std::llround(ms * 1'000)};
}

void edit(NetworkKnobs& knobs) {
  heading("SIMULATED LINK");
  time_slider("Round trip", knobs.link.rtt, 1'000);
  time_slider("Jitter", knobs.link.jitter, 200);
  auto percent = static_cast<float>(knobs.link.loss * 100);
  if (slider("Loss, each way", percent, 100, "%.0f%%")) knobs.link.loss = percent / 100.0;

  push_font(Font::small);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {6, 3});
  if (ImGui::Button("none")) knobs.link = {};
  for (const std::string& name : link_names()) {
    ImGui::SameLine(0, 5);
    if (ImGui::Button(name.c_str())) knobs.link = link_named(name).value_or(Link{});
  }
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::Spacing();
  ImGui::Checkbox("Predict my own character", &knobs.prediction);
}

void graph(const char* name, const NetworkHistory::Series& series, const std::string& value, float least_top,
           Colour colour) {
  NetworkHistory::Series sorted = series;
  std::sort(sorted.rbegin(), sorted.rend());
  const float peak = sorted[0];
  // A brief spike runs off the top, rather than flatten the rest.
  const float top = std::max(least_top, sorted[2] * 1.6F);
  ImGui::Spacing();
  begin_row(name);
  text(value, colour);

  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, 46};
  ImGui::Dummy(size);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float bottom = corner.y + size.y;
  list.AddRectFilled(corner, {corner.x + size.x, bottom}, ImGui::GetColorU32(ImGuiCol_FrameBg));
  const auto x_of = [&](std::size_t index) {
    return corner.x + std::floor(size.x * static_cast<float>(index) / static_cast<float>(series.size()));
  };
  for (std::size_t i = 0; i < series.size(); ++i) {
    if (series[i] <= 0) continue;
    const float y = bottom - std::ceil(size.y * std::min(series[i] / top, 1.0F));
    list.AddRectFilled({x_of(i), y}, {x_of(i + 1), bottom}, packed(faded(colour, 0.25)));
    list.AddRectFilled({x_of(i), y}, {x_of(i + 1), std::min(y + 2, bottom)}, packed(colour));
  }
  list.AddText(font(Font::small), font_size(Font::small), {corner.x + 4, corner.y + 2}, packed(kMuted),
               ("peak " + decimals(peak, 0)).c_str());
}

/// Over the last second, since one sample trembles too much to read.
std::string rate_text(const NetworkHistory::Series& series) {
  return decimals(std::accumulate(series.end() - 4, series.end(), 0.0) / 4, 0) + " B/s";
}

}  // namespace

void show_network(Source& source, const NetworkHistory& history) {
  NetworkKnobs* const knobs = source.network();
  if (knobs == nullptr) return wrapped_text("A recording has no connection.");
  edit(*knobs);

  heading("THE LAST 30 SECONDS");
  const std::optional<ClientStats>& stats = source.scene().stats;
  if (!stats) {
    return wrapped_text(
        "There is no network yet. Move a slider, or turn prediction off, and the game goes on "
        "through a server in this process.");
  }
  graph("Round trip", history.round_trip_ms, decimals(history.round_trip_ms.back(), 0) + " ms", 100, kAccent);
  graph("Input lead", history.lead_ms, decimals(history.lead_ms.back(), 0) + " ms", 100, rgb(0xBE9BFF));
  graph("Corrections", history.corrections, std::to_string(stats->corrections) + " in all", 4, kDanger);
  graph("Bytes down", history.bytes_down, rate_text(history.bytes_down), 1'000, kGood);
  graph("Bytes up", history.bytes_up, rate_text(history.bytes_up), 1'000, kWarning);
  ImGui::Spacing();
  const std::optional<World>& world = source.scene().world;
  if (world && world->settings().contact.enabled) {
    begin_row("Input delay");
    text(decimals(stats->input_delay, 1) + " ticks,  " +
         decimals(stats->input_delay * 1'000 / world->settings().tick_rate, 0) + " ms");
    begin_row("Visible corrections");
    text(std::to_string(stats->visible_corrections));
  } else {
    begin_row("Others are behind");
    text(decimals(to_seconds(stats->remote_delay) * 1'000, 0) + " ms");
  }
  begin_row("Late, lost inputs");
  text(std::to_string(stats->late_inputs) + ",  " + std::to_string(stats->lost_inputs));
}

}  // namespace foothold::play
