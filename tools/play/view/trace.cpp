#include "tools/play/view/trace.hpp"

#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace foothold::play {
namespace {

Json pair_of(Point point) { return {rounded_to(point.x, 6), rounded_to(point.y, 6)}; }

void add_player(Json& row, const PlayerView& player, const Scene& scene) {
  row["player"] = static_cast<std::uint64_t>(player.id);
  row["tick"] = player.tick.count;
  row["mode"] = name_of(player.state.mode);
  row["position"] = pair_of(to_metres(player.state.position));
  if (player.id == scene.self && scene.confirmed_position)
    row["confirmed"] = pair_of(*scene.confirmed_position);
  Json& events = row["events"] = Json::array();
  for (const ClientEvent& news : scene.events) {
    if (news.kind == ClientEvent::Kind::happened && news.player == player.id)
      events.push_back(name_of(news.event.type));
  }
}

}  // namespace

std::string trace_of(const Scene& scene, const View& view) {
  Json row{{"players", scene.players.size()}};
  if (view.watched()) add_player(row, *view.watched(), scene);
  Json& notices = row["notices"] = Json::array();
  for (const Notice& notice : scene.notices)
    notices.push_back(printable(notice.title + ": " + notice.reason));
  return to_text(row);
}

}  // namespace foothold::play
