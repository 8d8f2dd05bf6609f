#include "tools/play/view/trace.hpp"

#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace foothold::play {
namespace {

/// Scripts match these as text, and the JSON library cannot keep six decimals.
std::string pair_of(Point point) { return "[" + decimals(point.x, 6) + "," + decimals(point.y, 6) + "]"; }

std::string fields_of(const PlayerView& player, const Scene& scene) {
  Json events = Json::array();
  for (const ClientEvent& news : scene.events) {
    if (news.kind == ClientEvent::Kind::happened && news.player == player.id)
      events.push_back(name_of(news.event.type));
  }
  std::string json = ",\"player\":" + std::to_string(static_cast<std::uint64_t>(player.id)) +
                     ",\"tick\":" + std::to_string(player.tick.count) +
                     ",\"mode\":" + to_text(Json(name_of(player.state.mode))) +
                     ",\"position\":" + pair_of(to_metres(player.state.position));
  if (player.id == scene.self && scene.confirmed_position) {
    json += ",\"confirmed\":" + pair_of(*scene.confirmed_position);
  }
  if (player.ground.on_character != PlayerId::none) {
    json += ",\"on_player\":" + std::to_string(static_cast<std::uint64_t>(player.ground.on_character));
  }
  return json + ",\"events\":" + to_text(events);
}

/// Nothing for a scene with one player at the keyboard, and no objects.
std::string extras_of(const Scene& scene) {
  std::string json;
  if (const PlayerView* second = find_player(scene, scene.second))
    json += ",\"second\":" + pair_of(to_metres(second->state.position));
  std::string objects;
  for (const ObjectView& object : scene.objects)
    objects += (objects.empty() ? "" : ",") + pair_of(object.position);
  return objects.empty() ? json : json + ",\"objects\":[" + objects + "]";
}

}  // namespace

std::string trace_of(const Scene& scene, const View& view) {
  Json notices = Json::array();
  for (const Notice& notice : scene.notices)
    notices.push_back(printable(notice.title + ": " + notice.reason));
  const std::optional<PlayerView>& watched = view.watched();
  return "{\"players\":" + std::to_string(scene.players.size()) +
         (watched ? fields_of(*watched, scene) : "") + extras_of(scene) + ",\"notices\":" + to_text(notices) +
         "}";
}

}  // namespace foothold::play
