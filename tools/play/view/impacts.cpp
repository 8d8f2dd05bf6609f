#include "tools/play/view/impacts.hpp"

#include "tools/play/view/bodies.hpp"

namespace foothold::play {
namespace {

/// Empty for an event that is no impact.
std::optional<Point> place_of(const ClientEvent& news, const Scene& scene) {
  const Event& event = news.event;
  if (event.type == EventType::hit) return to_metres(event.position);
  const bool on_body = event.other != PlayerId::none || event.object != ObjectId::none;
  const PlayerView* player = find_player(scene, news.player);
  if (!on_body || player == nullptr) return std::nullopt;
  return scene.world ? soles_of(*scene.world, player->state) : to_metres(player->state.position);
}

}  // namespace

void Impacts::update(const Scene& scene) {
  if (scene.cut) return impacts_.clear();
  for (Impact& impact : impacts_) impact.age += scene.seconds;
  std::erase_if(impacts_, [](const Impact& impact) { return impact.age > kKeptSeconds; });

  for (const ClientEvent& news : scene.events) {
    if (news.kind == ClientEvent::Kind::happened && impacts_.size() < kMaxImpacts) {
      if (const std::optional<Point> place = place_of(news, scene))
        impacts_.push_back({news.player, news.event, *place});
    } else if (news.kind == ClientEvent::Kind::cancelled) {
      for (Impact& impact : impacts_) {
        if (impact.player != news.player || impact.event != news.event) continue;
        impact.cancelled = true;
        impact.age = 0;
      }
    }
  }
}

}  // namespace foothold::play
