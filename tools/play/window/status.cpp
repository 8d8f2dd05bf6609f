#include <array>

#include "shared/support/text.hpp"
#include "tools/play/window/controls.hpp"
#include "tools/play/window/panels.hpp"
#include "tools/play/window/style.hpp"

namespace foothold::play {
namespace {

constexpr float kHelpHeight = 28;
constexpr float kTimelineHeight = 34;
constexpr float kNoticeWidth = 520;

struct Hint {
  std::string_view keys;
  std::string_view effect;
};

// The most needed come first, since a narrow window drops the last.
constexpr auto kKeyboardHints = std::to_array<Hint>({{"Arrows", "move"},
                                                     {"Space", "jump"},
                                                     {"Down+Space", "drop"},
                                                     {"X", "dash"},
                                                     {"C", "grab"},
                                                     {"Tab", "panel"},
                                                     {"G", "gizmos"},
                                                     {"Wheel", "zoom"},
                                                     {"N", "next player"}});
constexpr auto kGamepadHints = std::to_array<Hint>({{"Stick", "move"},
                                                    {"A", "jump"},
                                                    {"Down+A", "drop"},
                                                    {"X", "dash"},
                                                    {"Bumper", "grab"},
                                                    {"Back", "panel"},
                                                    {"Y", "gizmos"}});
constexpr auto kTwoPlayerHints = std::to_array<Hint>({{"WASD Space", "player 1"},
                                                      {"Arrows Enter", "player 2"},
                                                      {"Shifts", "dash"},
                                                      {"C /", "grab"},
                                                      {"Tab", "panel"},
                                                      {"G", "gizmos"}});
constexpr auto kReplayHints = std::to_array<Hint>({{"P", "pause"},
                                                   {", .", "step"},
                                                   {"[ ]", "speed"},
                                                   {"N", "next player"},
                                                   {"Tab", "panel"},
                                                   {"G", "gizmos"},
                                                   {"Wheel", "zoom"}});

constexpr auto kSpectatorHints = std::to_array<Hint>({{"N B", "follow a player"},
                                                      {"Arrows", "look around"},
                                                      {"Wheel", "zoom"},
                                                      {"Tab", "panel"},
                                                      {"G", "gizmos"}});

/// A game's own buttons come after moving and jumping. A move that the world lacks has no hint.
std::vector<Hint> playing_hints(const Scene& scene, const Setup& setup, bool gamepad) {
  using Keys = std::array<std::string_view, kGameButtons>;
  std::vector<Hint> hints(kKeyboardHints.begin(), kKeyboardHints.end());
  Keys keys{"Z", "V", "Q", "E"};
  if (setup.players > 1) {
    hints.assign(kTwoPlayerHints.begin(), kTwoPlayerHints.end());
    keys = {"Z L", "V K", "Q J", "E H"};
  } else if (gamepad) {
    hints.assign(kGamepadHints.begin(), kGamepadHints.end());
    keys = {"B", "Right trigger", "Left trigger", "Right stick"};
  }
  if (scene.world && scene.world->profiles().empty()) {
    const Settings& settings = scene.world->settings();
    std::erase_if(hints, [&](const Hint& hint) {
      return (hint.effect == "dash" && !settings.dash.enabled) ||
             (hint.effect == "grab" && !settings.wall.enabled);
    });
  }
  const PlayerView* self = find_player(scene, scene.self);
  const bool upside_down = self != nullptr && self->state.upside_down != 0;
  if (self != nullptr && self->state.in_water != 0) {
    hints.insert(hints.begin() + 2, {"Up Down", "swim"});
  } else if (scene.world && scene.world->settings().crouch.enabled) {
    hints.insert(hints.begin() + 2, {upside_down ? "Up" : "Down", "crouch"});
  }
  for (std::size_t i = std::min(setup.game.buttons.size(), keys.size()); i-- > 0;) {
    hints.insert(hints.begin() + 2, {keys[i], setup.game.buttons[i]});
  }
  return hints;
}

void show_hints(std::span<const Hint> hints) {
  push_font(Font::small);
  for (const Hint& hint : hints) {
    const std::string keys(hint.keys);
    const std::string effect = printable(hint.effect);
    if (ImGui::CalcTextSize((keys + effect).c_str()).x > ImGui::GetContentRegionAvail().x) break;
    text(keys);
    ImGui::SameLine(0, 5);
    text(effect, kMuted);
    ImGui::SameLine(0, 18);
  }
  ImGui::PopFont();
}

std::string clock_text(std::int64_t ticks, int tick_rate) {
  const std::int64_t seconds = ticks / tick_rate;
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

void show_timeline(Playhead& playhead, Playhead::Range range, int tick_rate) {
  show_time_controls(playhead);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  // From zero, since a slider loses precision on large numbers.
  const std::int64_t start = 0;
  const std::int64_t length = range.last - range.first;
  std::int64_t at = playhead.tick - range.first;
  const std::string label = clock_text(at, tick_rate) + " of " + clock_text(length, tick_rate);
  if (ImGui::SliderScalar("##seek", ImGuiDataType_S64, &at, &start, &length, label.c_str(),
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    playhead.seek = range.first + at;
  }
}

/// Returns its height.
float show_notice(const Notice& notice, int index, ImVec2 top_centre, float width) {
  const Colour colour = notice.tone == Notice::Tone::news      ? kAccent
                        : notice.tone == Notice::Tone::warning ? kWarning
                                                               : kDanger;
  const ImVec2 padding{18, 12};
  const std::string reason = printable(notice.reason);
  const float height = 2 * padding.y + font_size(Font::large) + ImGui::GetStyle().ItemSpacing.y +
                       ImGui::CalcTextSize(reason.c_str(), nullptr, false, width - 2 * padding.x).y;
  ImGui::SetNextWindowPos(top_centre, ImGuiCond_Always, {0.5F, 0});
  ImGui::SetNextWindowSize({width, height});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_Border, packed(colour));
  ImGui::Begin(("notice " + std::to_string(index)).c_str(), nullptr, kFixed | ImGuiWindowFlags_NoInputs);
  push_font(Font::large);
  text(notice.title, colour);
  ImGui::PopFont();
  wrapped_text(reason, kPaper);
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(3);
  return height;
}

}  // namespace

float bottom_bar_height(const Playhead* playhead) {
  return kHelpHeight + (playhead != nullptr && playhead->range ? kTimelineHeight : 0);
}

void show_bottom_bar(Point picture, Playhead* playhead, const Scene& scene, const Setup& setup,
                     bool gamepad) {
  ImGui::SetNextWindowPos({0, static_cast<float>(picture.y)});
  ImGui::SetNextWindowSize({static_cast<float>(picture.x), bottom_bar_height(playhead)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {14, 7});
  ImGui::Begin("bottom bar", nullptr, kFixed | ImGuiWindowFlags_NoScrollWithMouse);
  if (playhead != nullptr && playhead->range) {
    show_timeline(*playhead, *playhead->range, scene.world ? scene.world->settings().tick_rate : 60);
    ImGui::Dummy({0, 4});
    show_hints(kReplayHints);
  } else if (scene.is_spectating) {
    show_hints(kSpectatorHints);
  } else {
    show_hints(playing_hints(scene, setup, gamepad));
  }
  ImGui::End();
  ImGui::PopStyleVar();
}

void show_status(Point picture, const Scene& scene, const Playhead* playhead) {
  const std::size_t count = scene.players.size();
  std::string line = printable(scene.place);
  if (count > 0) line += "  ·  " + std::to_string(count) + (count == 1 ? " player" : " players");
  if (scene.stats && count > 0)
    line += "  ·  " + decimals(to_seconds(scene.stats->round_trip) * 1e3, 0) + " ms";
  if (playhead != nullptr && playhead->speed != 1) line += "  ·  " + number_text(playhead->speed) + "× speed";
  const bool paused = playhead != nullptr && playhead->paused;
  if (paused) line += "  ·  paused at tick " + std::to_string(playhead->tick.count);

  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddRectFilled({10, 10}, {30 + ImGui::CalcTextSize(line.c_str()).x, 36}, packed(faded(kInk, 0.85)), 6);
  list.AddText({20, 15}, packed(paused ? kWarning : kMuted), line.c_str());

  const float width = std::min(kNoticeWidth, static_cast<float>(picture.x) - 20);
  ImVec2 at{static_cast<float>(picture.x / 2), count == 0 ? static_cast<float>(picture.y * 0.4) : 52};
  int index = 0;
  for (const Notice& notice : scene.notices) at.y += show_notice(notice, index++, at, width) + 8;
}

void show_time_controls(Playhead& playhead) {
  if (ImGui::Button(playhead.paused ? "Play###pause" : "Pause###pause", {62, 0})) playhead.toggle();
  ImGui::SameLine(0, 5);
  if (playhead.range && repeating_button("Back")) playhead.step_back();
  ImGui::SameLine(0, 5);
  if (repeating_button("Step")) playhead.step();
  ImGui::SameLine();
  ImGui::SetNextItemWidth(playhead.range ? 110 : -1);
  ImGui::SliderScalar("##speed", ImGuiDataType_Double, &playhead.speed, &Playhead::kMinSpeed,
                      &Playhead::kMaxSpeed, "%.2f× speed",
                      ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic);
}

}  // namespace foothold::play
