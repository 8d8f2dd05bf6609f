#include <array>

#include "shared/support/text.hpp"
#include "tools/play/window/panels.hpp"
#include "tools/play/window/style.hpp"

namespace foothold::play {
namespace {

constexpr std::array<const char*, kGizmoKinds> kGizmoNames{"Probe", "Rays",  "Normal",    "Fall",
                                                           "Trail", "Ghost", "Hazard box"};

void row(const std::string& name, const std::string& value, Colour colour = kPaper) {
  begin_row(name);
  text(value, colour);
}

void flag_row(const std::string& name, bool on, const std::string& when_on = "yes") {
  row(name, on ? when_on : "no", on ? kGood : faded(kMuted, 0.7));
}

Colour count_colour(int count) { return count > 0 ? kPaper : faded(kMuted, 0.7); }

std::string pair_text(Point point, int places) {
  return decimals(point.x, places) + ",  " + decimals(point.y, places);
}

std::string side_text(Side side) { return side == Side::left ? "left" : "right"; }

void choose_player(const Scene& scene, View& view, PlayerId watched) {
  ImGui::SetNextItemWidth(-1);
  // A preview is cut at "##" too.
  std::string preview = player_name(watched, scene);
  for (std::size_t at = 0; (at = preview.find("##", at)) != std::string::npos;) preview.insert(++at, " ");
  if (!ImGui::BeginCombo("##player", preview.c_str(), ImGuiComboFlags_HeightLarge)) return;
  std::vector<std::pair<bool, PlayerId>> order;
  order.reserve(scene.players.size());
  for (const PlayerView& player : scene.players) order.emplace_back(player.id != scene.self, player.id);
  std::sort(order.begin(), order.end());
  for (const auto& [other, id] : order) {
    // A label would be cut at "##", and two players may share a name.
    const std::string key = "##" + std::to_string(static_cast<std::uint64_t>(id));
    if (ImGui::Selectable(key.c_str(), id == watched)) view.watch(id);
    ImGui::SameLine(0, 0);
    text(player_name(id, scene));
  }
  ImGui::EndCombo();
}

void choose_gizmos(View& view, const Settings& settings) {
  for (std::size_t kind = 0; kind < kGizmoKinds; ++kind) {
    if (static_cast<GizmoKind>(kind) == GizmoKind::hazard_box && settings.hazard.inset == 0) continue;
    if (kind % 3 != 0) ImGui::SameLine(ImGui::GetCursorStartPos().x + static_cast<float>(kind % 3) * 98);
    bool shown = view.shows_gizmos && !view.hidden_gizmos[kind];
    if (!ImGui::Checkbox(kGizmoNames[kind], &shown)) continue;
    if (!std::exchange(view.shows_gizmos, true)) view.hidden_gizmos.set();
    view.hidden_gizmos[kind] = !shown;
  }
}

void show_ground(const GroundReport& ground, const Scene& scene, const Settings& settings) {
  heading("GROUND");
  row("Grounded", ground.grounded ? "yes" : "no", ground.grounded ? kGood : kDanger);
  row("Slope angle", decimals(to_degrees(ground.slope_angle), 1) + "°");
  row("Normal", pair_text({to_number(ground.normal.x), to_number(ground.normal.y)}, 2));
  const auto surface = static_cast<std::size_t>(ground.surface);
  if (ground.on_character != PlayerId::none) {
    row("Stands on", player_name(ground.on_character, scene), colour_of(ground.on_character, scene));
  } else if (ground.on_object != ObjectId::none) {
    row("Stands on", "a crate");
  } else if (surface < settings.surfaces.size()) {
    const std::string& name = settings.surfaces[surface].name;
    const double belt = settings.surfaces[surface].belt;
    row("Surface", printable(name) + (belt != 0 ? ", " + number_text(belt) + " m/s" : ""),
        surface_colour(name));
  } else {
    row("Surface", "none", faded(kMuted, 0.7));
  }
  flag_row("Near edge", ground.near_edge, side_text(ground.edge));
  flag_row("Over void", ground.over_void);
  flag_row("Can drop", ground.can_drop);
  flag_row("Passing through", ground.passing_through);
  flag_row("Coyote jump", ground.can_coyote_jump);
  flag_row("Wall", ground.wall != Side::none, side_text(ground.wall));
}

/// A row that would never change is left out, so that the events stay in view.
void show_body(const CharacterState& state, const Settings& settings) {
  std::string body = state.crouched != 0 ? "crouched" : "";
  if (state.upside_down != 0) body += body.empty() ? "upside down" : ", flipped";
  if (state.in_water != 0) body += body.empty() ? "in water" : ", wet";
  row("Body", body.empty() ? "upright" : body, body.empty() ? faded(kMuted, 0.7) : kGood);
  if (state.extra_gravity != Ratio{})
    row("Own gravity", decimals(1 + to_number(state.extra_gravity), 2) + "×");
  const int jumps = std::max(settings.jump.air_jumps - state.air_jumps_used, 0);
  if (settings.jump.air_jumps > 0) row("Air jumps left", std::to_string(jumps), count_colour(jumps));
}

void show_timers(const CharacterState& state, const Settings& settings) {
  heading("TIMERS, IN TICKS");
  std::vector<std::pair<std::string, int>> timers{
      {"Coyote", state.coyote_ticks},  {"Jump buffer", state.buffer_ticks},
      {"Drop", state.drop_ticks},      {"Steering lock", state.lock_ticks},
      {"Dash", state.dash_ticks},      {"Dash cooldown", state.dash_cooldown_ticks},
      {"Stamina", state.stamina_ticks}};
  if (settings.wall.coyote_time > 0) timers.emplace_back("Wall coyote", state.wall_coyote_ticks);
  if (settings.ladder.regrab_time > 0) timers.emplace_back("Regrab", state.regrab_ticks);
  // In two columns, so that the events stay in view.
  const float left = ImGui::GetCursorStartPos().x;
  for (std::size_t i = 0; i < timers.size(); ++i) {
    const auto& [name, ticks] = timers[i];
    if (i % 2 != 0) ImGui::SameLine(left + 132);
    text(name, kMuted);
    ImGui::SameLine(left + (i % 2 != 0 ? 256.0F : 76.0F));
    text(std::to_string(ticks), count_colour(ticks));
  }
}

void show_events(std::span<const Journal::Entry> entries, const Settings& settings) {
  heading("RECENT EVENTS");
  if (entries.empty()) text("None yet", kMuted);
  // As many as fit, but a few even if they must be scrolled to.
  const auto room = static_cast<int>((ImGui::GetWindowHeight() - ImGui::GetCursorPosY()) /
                                     ImGui::GetTextLineHeightWithSpacing());
  for (const auto& [event, cancelled] :
       entries.first(std::min<std::size_t>(entries.size(), std::max(room, 4)))) {
    text(std::to_string(event.tick.count), kMuted);
    ImGui::SameLine(std::max(ImGui::GetItemRectSize().x + 10, 46.0F) + ImGui::GetCursorStartPos().x);
    text((cancelled ? "undone: " : "") + describe(event, settings), cancelled ? kWarning : kPaper);
  }
}

}  // namespace

void show_inspector(const Scene& scene, View& view) {
  const std::optional<PlayerView>& watched = view.watched();
  if (!watched || !scene.world) return wrapped_text("There is nobody to inspect.");
  const Settings& settings = scene.world->settings();
  const CharacterState& state = watched->state;
  const auto profile = static_cast<std::size_t>(state.profile);
  const Settings& own =
      profile > 0 && has_profile(*scene.world, state) ? scene.world->profiles()[profile - 1] : settings;
  choose_player(scene, view, watched->id);
  choose_gizmos(view, own);

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  heading("TICK " + std::to_string(watched->tick.count) + (watched->exact ? "" : ", PREDICTED"));
  row("Mode", std::string(name_of(state.mode)));
  row("Position, m", pair_text(to_metres(state.position), 2));
  const Point velocity{to_metres_per_second(state.velocity.x, settings.tick_rate),
                       to_metres_per_second(state.velocity.y, settings.tick_rate)};
  row("Velocity, m/s", pair_text(velocity, 1));
  show_body(state, own);
  show_ground(watched->ground, scene, settings);
  show_timers(state, own);
  show_events(view.journal.of(watched->id), settings);
  ImGui::PopStyleVar();
}

}  // namespace foothold::play
