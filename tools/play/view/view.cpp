#include "tools/play/view/view.hpp"

#include <algorithm>
#include <cmath>

namespace foothold::play {
namespace {

constexpr double kClickPixels = 40;
constexpr double kRoamPixelsPerSecond = 900;
/// No other player has it.
constexpr Colour kOwnColour = rgb(0xFF7A45);

Point middle_of(const PlayerView& player, const World& world) {
  return player.position + Point{0, body_size(world, player.state).y / 2};
}

/// The sum of its warps in this frame. Empty without any.
std::optional<Point> warp_of(PlayerId player, const Scene& scene) {
  std::optional<Point> sum;
  for (const ClientEvent& news : scene.events) {
    if (news.kind == ClientEvent::Kind::happened && news.player == player &&
        news.event.type == EventType::warped)
      sum = sum.value_or(Point{}) + to_metres(news.event.position);
  }
  return sum;
}

}  // namespace

Colour colour_of(PlayerId player, const Scene& scene) {
  return player == scene.self ? kOwnColour : player_colour(player);
}

void View::update(const Scene& scene, std::optional<Input> input, double real_seconds) {
  seconds_ += scene.seconds;
  journal.update(scene);
  impacts.update(scene);
  network.update(scene);
  choose_watched(scene);
  shown_gizmos_.clear();
  if (scene.cut) dust.clear();
  if (!scene.world) {
    scenery.reset();
    return;
  }

  const World& world = *scene.world;
  Scenery& shapes = scene.new_level || !scenery ? scenery.emplace(world) : *scenery;
  dust.advance(scene.seconds);
  if (!scene.cut) raise_dust(scene, world);
  if (!scene.is_spectating || scene.new_level) roaming_.reset();
  if (scene.is_spectating) roam(input.value_or(Input{}), shapes.bounds(), real_seconds);
  if (!watched_) return;
  if (!roaming_) aim_camera(scene, world, *watched_, shapes.bounds(), real_seconds);
  if (shows_gizmos && has_profile(world, watched_->state)) update_gizmos(scene, world, *watched_, input);
}

void View::roam(Input input, const Bounds& level, double seconds) {
  if (input.x != 0 || input.y != 0) {
    const double metres = kRoamPixelsPerSecond * seconds / camera.zoom() / kFullAxis;
    const Point goal = roaming_.value_or(camera.centre()) + Point{input.x * metres, input.y * metres};
    roaming_ = {std::clamp(goal.x, level.min.x, level.max.x), std::clamp(goal.y, level.min.y, level.max.y)};
  }
  if (roaming_ || !watched_) camera.follow(roaming_.value_or(camera.centre()), level, seconds);
}

void View::aim_camera(const Scene& scene, const World& world, const PlayerView& player, const Bounds& level,
                      double seconds) {
  const PlayerView* first = find_player(scene, scene.self);
  const PlayerView* second = find_player(scene, scene.second);
  if (first == nullptr || second == nullptr || (player.id != first->id && player.id != second->id)) {
    if (!scene.cut) camera.warp(warp_of(player.id, scene).value_or(Point{}));
    camera.set_upside_down(player.state.upside_down != 0);
    return camera.follow(middle_of(player, world), level, seconds);
  }
  camera.set_upside_down(false);
  const Bounds both = bounds_of(*first, world).joined(bounds_of(*second, world));
  camera.follow(between(both.min, both.max, 0.5), level, seconds, both.max - both.min);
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
  // A spectator can ask for one who is out of view.
  for (const RoomPlayer& player :
       scene.is_spectating ? std::span(scene.roster) : std::span<const RoomPlayer>()) {
    if (find_player(scene, player.id) == nullptr) ids.push_back(player.id);
  }
  if (ids.empty()) return;
  std::sort(ids.begin(), ids.end());
  const std::optional<PlayerId> shown = watched_ ? std::optional(watched_->id) : std::nullopt;
  const std::ptrdiff_t now =
      std::find(ids.begin(), ids.end(), scene.is_spectating && chosen_ ? chosen_ : shown) - ids.begin();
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
    const CharacterState& state = player->state;
    if (news.event.type == EventType::entered_water || news.event.type == EventType::left_water) {
      dust.splash(middle_of(*player, world),
                  std::abs(to_metres_per_second(state.velocity.y, world.settings().tick_rate)));
    }
    if (player->ground.on_character != PlayerId::none || player->ground.on_object != ObjectId::none) continue;
    // A stomp has left its head again by the end of the tick.
    if (news.event.other != PlayerId::none) continue;
    // On the tick of a landing, the drawn position is still on its way down.
    dust.raise(news.event, soles_of(world, state), world, state.upside_down != 0);
  }
}

void View::update_gizmos(const Scene& scene, const World& world, const PlayerView& player,
                         std::optional<Input> input) {
  if (!controller_ || &controller_->world().level() != &world.level() || switches_ != scene.switches) {
    switches_ = scene.switches;
    controller_ = Controller(world, {}, switches_);
  }
  GizmoSubject subject{player.position, player.tick, player.state, player.ground};
  subject.warped = warp_of(player.id, scene).has_value();
  if (player.id == scene.self) {
    subject.input = input;
    subject.confirmed_position = scene.confirmed_position;
  }
  const std::span<const Gizmo> gizmos = gizmos_.update(*controller_, subject);
  shown_gizmos_.assign(gizmos.begin(), gizmos.end());
  if (world.settings().contact.enabled) end_fall_on_bodies(shown_gizmos_, player, scene, world);
}

}  // namespace foothold::play
