#include "tools/play/view/view.hpp"

#include <algorithm>
#include <cmath>

namespace foothold::play {
namespace {

constexpr double kClickPixels = 40;

/// Between two levels, a state may name a profile of the old one.
bool has_profile(const World& world, const CharacterState& state) {
  return static_cast<std::size_t>(state.profile) <= world.profiles().size();
}

Point middle_of(const PlayerView& player, const World& world) {
  return player.position + Point{0, body_size(world, player.state).y / 2};
}

}  // namespace

const PlayerView* find_player(const Scene& scene, std::optional<PlayerId> id) {
  for (const PlayerView& player : scene.players) {
    if (player.id == id) return &player;
  }
  return nullptr;
}

Point body_size(const World& world, const CharacterState& state) {
  const Area body = world.body({}, has_profile(world, state) ? state.profile : ProfileId::standard);
  return to_metres(body.max - body.min);
}

void View::update(const Scene& scene, Input input, double real_seconds) {
  seconds_ += scene.seconds;
  journal.update(scene);
  network.update(scene);
  choose_watched(scene);
  shown_gizmos_ = {};
  if (scene.cut) dust.clear();
  if (!scene.world) {
    scenery.reset();
    return;
  }

  const World& world = *scene.world;
  Scenery& shapes = scene.new_level || !scenery ? scenery.emplace(world) : *scenery;
  dust.advance(scene.seconds);
  if (!scene.cut) raise_dust(scene, world);
  if (!watched_) return;
  camera.follow(middle_of(*watched_, world), shapes.bounds(), real_seconds);
  if (shows_gizmos && has_profile(world, watched_->state)) update_gizmos(scene, world, *watched_, input);
}

void View::choose_watched(const Scene& scene) {
  const PlayerView* player = find_player(scene, chosen_);
  if (player == nullptr) player = find_player(scene, scene.self);
  if (player == nullptr && watched_) player = find_player(scene, watched_->id);
  if (player == nullptr && !scene.players.empty()) player = &scene.players.front();
  if (player == nullptr || !watched_ || watched_->id != player->id || scene.cut) gizmos_ = {};
  watched_ = player != nullptr ? std::optional(*player) : std::nullopt;
}

void View::watch_next(const Scene& scene, int direction) {
  std::vector<PlayerId> ids;
  ids.reserve(scene.players.size());
  for (const PlayerView& player : scene.players) ids.push_back(player.id);
  if (ids.empty() || !watched_) return;
  std::sort(ids.begin(), ids.end());
  const std::ptrdiff_t now = std::find(ids.begin(), ids.end(), watched_->id) - ids.begin();
  watch(ids[(now + direction + std::ssize(ids)) % std::ssize(ids)]);
}

void View::watch_at(const Scene& scene, Point metres) {
  if (!scene.world) return;
  double nearest = std::max(kClickPixels / camera.zoom(), scene.world->settings().body.height / 2);
  for (const PlayerView& player : scene.players) {
    const Point gap = middle_of(player, *scene.world) - metres;
    if (std::hypot(gap.x, gap.y) > nearest) continue;
    nearest = std::hypot(gap.x, gap.y);
    watch(player.id);
  }
}

void View::raise_dust(const Scene& scene, const World& world) {
  const Bounds near = camera.view().grown(2);
  for (const ClientEvent& news : scene.events) {
    if (news.kind != ClientEvent::Kind::happened) continue;
    const PlayerView* player = find_player(scene, news.player);
    if (player == nullptr || !near.contains(player->position)) continue;
    // On the tick of a landing, the drawn position is still on its way down.
    dust.raise(news.event, to_metres(player->state.position), world);
  }
}

void View::update_gizmos(const Scene& scene, const World& world, const PlayerView& player, Input input) {
  if (!controller_ || &controller_->world().level() != &world.level() || switches_ != scene.switches) {
    switches_ = scene.switches;
    controller_ = Controller(world, {}, switches_);
  }
  GizmoSubject subject{player.position, player.tick, player.state, player.ground};
  if (player.id == scene.self) {
    subject.input = input;
    subject.confirmed_position = scene.confirmed_position;
  }
  shown_gizmos_ = gizmos_.update(*controller_, subject);
}

}  // namespace foothold::play
