#include "play/view/trace.hpp"

#include "shared/math/text.hpp"

namespace foothold::play {
namespace {

std::string pair_of(Point point) {
  return "[" + std::to_string(point.x) + "," + std::to_string(point.y) + "]";
}

void append(std::string& list, const std::string& item) { list += (list.empty() ? "" : ",") + item; }

std::string fields_of(const PlayerView& player, const Scene& scene) {
  std::string events;
  for (const ClientEvent& news : scene.events) {
    if (news.kind != ClientEvent::Kind::happened || news.player != player.id) continue;
    append(events, json_printable(name_of(news.event.type)));
  }
  std::string json = ",\"player\":" + std::to_string(static_cast<std::uint64_t>(player.id)) +
                     ",\"tick\":" + std::to_string(player.tick.count) +
                     ",\"mode\":" + json_printable(name_of(player.state.mode)) +
                     ",\"position\":" + pair_of(to_metres(player.state.position));
  if (player.id == scene.self && scene.confirmed_position) {
    json += ",\"confirmed\":" + pair_of(*scene.confirmed_position);
  }
  return json + ",\"events\":[" + events + "]";
}

}  // namespace

std::string trace_of(const Scene& scene, const View& view) {
  std::string notices;
  for (const Notice& notice : scene.notices)
    append(notices, json_printable(notice.title + ": " + notice.reason));
  const std::optional<PlayerView>& watched = view.watched();
  return "{\"players\":" + std::to_string(scene.players.size()) +
         (watched ? fields_of(*watched, scene) : "") + ",\"notices\":[" + notices + "]}";
}

}  // namespace foothold::play
