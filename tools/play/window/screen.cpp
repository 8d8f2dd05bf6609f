#include "tools/play/window/screen.hpp"

#include <array>

#include "tools/play/sources/workshop.hpp"
#include "tools/play/window/paint.hpp"
#include "tools/play/window/panels.hpp"
#include "tools/play/window/style.hpp"

namespace foothold::play {
namespace {

constexpr float kPanelWidth = 330;
constexpr double kZoomStep = 1.15;
constexpr std::array kPageNames{"Inspector", "Tuning", "Network"};

void obey_time(Playhead& playhead, Command command) {
  if (command == Command::pause) playhead.toggle();
  if (command == Command::step) playhead.step();
  if (command == Command::step_back) playhead.step_back();
  if (command == Command::slower) playhead.speed = std::max(playhead.speed / 2, Playhead::kMinSpeed);
  if (command == Command::faster) playhead.speed = std::min(playhead.speed * 2, Playhead::kMaxSpeed);
}

}  // namespace

Screen::Screen(Source& source, View& view, const Setup& setup, std::optional<Page> page)
    : source_(source),
      view_(view),
      setup_(setup),
      page_(page.value_or(Page::inspector)),
      shows_panel_(page.has_value()) {
  apply_style();
}

void Screen::lay_out() {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  // A minimised window has no size.
  view_.camera.set_size({std::max(window.x - (shows_panel_ ? kPanelWidth : 0), 100.0F),
                         std::max(window.y - bottom_bar_height(source_.playhead()), 100.0F)});
}

void Screen::obey(Command command) {
  switch (command) {
    case Command::zoom_in:
      return view_.camera.zoom_by(kZoomStep);
    case Command::zoom_out:
      return view_.camera.zoom_by(1 / kZoomStep);
    case Command::toggle_gizmos:
      view_.shows_gizmos = !view_.shows_gizmos;
      return;
    case Command::toggle_panel:
      shows_panel_ = !shows_panel_;
      return;
    case Command::show_inspector:
      return turn_to(Page::inspector);
    case Command::show_tuning:
      return turn_to(Page::tuning);
    case Command::show_network:
      return turn_to(Page::network);
    case Command::watch_next:
      return view_.watch_next(source_.scene(), 1);
    case Command::watch_previous:
      return view_.watch_next(source_.scene(), -1);
    case Command::save:
      if (Workshop* workshop = source_.workshop()) workshop->save();
      return;
    case Command::retry:
      return source_.retry();
    default:
      if (Playhead* playhead = source_.playhead()) obey_time(*playhead, command);
  }
}

void Screen::turn_to(Page page) {
  page_ = page;
  shows_panel_ = true;
}

void Screen::click(Point pixels) {
  // In a game with buttons, a click is one of them.
  if (setup_.game.buttons.empty()) view_.watch_at(source_.scene(), view_.camera.to_metres(pixels));
}

void Screen::draw(bool gamepad) {
  const Scene& scene = source_.scene();
  Canvas canvas(view_.camera);
  paint_backdrop(canvas);
  if (scene.world && view_.scenery) {
    const std::vector<Bounds> waters =
        paint_level(canvas, source_, *scene.world, *view_.scenery, view_.seconds());
    paint_actors(canvas, scene, *scene.world, view_, waters);
    paint_game(canvas, source_, setup_.game);
  }
  show_status(view_.camera.size(), scene, source_.playhead());
  show_bottom_bar(view_.camera.size(), source_.playhead(), scene, setup_, gamepad);
  if (shows_panel_) draw_panel();
}

void Screen::draw_panel() {
  ImGui::SetNextWindowPos({static_cast<float>(view_.camera.size().x), 0});
  ImGui::SetNextWindowSize({kPanelWidth, ImGui::GetIO().DisplaySize.y});
  ImGui::Begin("panel", nullptr, kFixed | ImGuiWindowFlags_NoScrollWithMouse);
  const float tab_width = (ImGui::GetContentRegionAvail().x - 2 * 4) / kPageNames.size();
  for (const Page page : {Page::inspector, Page::tuning, Page::network}) {
    if (page != Page::inspector) ImGui::SameLine(0, 4);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(page == page_ ? ImGuiCol_HeaderActive : ImGuiCol_Header));
    if (ImGui::Button(kPageNames[static_cast<std::size_t>(page)], {tab_width, 26})) page_ = page;
    ImGui::PopStyleColor();
  }
  ImGui::Spacing();
  // A recording's controls are beside its timeline.
  Playhead* const playhead = source_.playhead();
  if (playhead != nullptr && !playhead->range) show_time_controls(*playhead);

  ImGui::BeginChild(kPageNames[static_cast<std::size_t>(page_)]);
  draw_page();
  ImGui::EndChild();
  ImGui::End();
}

void Screen::draw_page() {
  switch (page_) {
    case Page::inspector:
      return show_inspector(source_.scene(), view_);
    case Page::tuning:
      return show_tuning(source_.workshop());
    case Page::network:
      return show_network(source_, view_.network);
  }
}

}  // namespace foothold::play
