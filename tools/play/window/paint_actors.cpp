#include <array>
#include <cmath>
#include <numbers>

#include "tools/play/view/pose.hpp"
#include "tools/play/window/paint.hpp"

namespace foothold::play {
namespace {

/// Pixels. A body narrower than this has no limbs or face.
constexpr double kDetailWidth = 9;
constexpr std::size_t kMaxNames = 40;
constexpr double kHip = 0.2;
constexpr double kShoulder = 0.52;

/// Clockwise, in the units of a pose.
constexpr std::array<Point, 14> kTorso{{{-0.5, 0.32},
                                        {-0.5, 0.8},
                                        {-0.46, 0.89},
                                        {-0.34, 0.96},
                                        {-0.14, 1},
                                        {0.14, 1},
                                        {0.34, 0.96},
                                        {0.46, 0.89},
                                        {0.5, 0.8},
                                        {0.5, 0.32},
                                        {0.43, 0.23},
                                        {0.26, kHip - 0.01},
                                        {-0.26, kHip - 0.01},
                                        {-0.43, 0.23}}};

class Figure {
 public:
  Figure(Canvas& canvas, const PlayerView& player, const World& world, const Pose& pose)
      : canvas_(canvas),
        size_(body_size(world, player.state)),
        up_(player.state.upside_down != 0 ? -1 : 1),
        feet_(player.position + Point{0, up_ < 0 ? size_.y : 0}),
        box_(bounds_of(player, world)),
        pose_(pose),
        // A crouch makes no limb thinner.
        unit_(std::min(size_.x, player.state.crouched != 0 ? size_.y : size_.y / 2)) {}

  void paint(Colour colour) {
    const bool detailed = size_.x >= kDetailWidth * canvas_.pixel();
    if (!detailed) return canvas_.fill(box_, colour);
    const Colour far = mixed(colour, kInk, 0.35);
    const Colour near = mixed(colour, kInk, 0.15);
    limb({-0.25, kShoulder}, place(pose_.hands[0]), far);
    limb({-0.2, kHip + 0.05}, sole(pose_.feet[0]), far);
    limb({0.2, kHip + 0.05}, sole(pose_.feet[1]), near);
    // A raised arm goes behind the body, so that it hides no face.
    const bool raised = pose_.hands[1].y > kShoulder;
    if (raised) limb({0.3, kShoulder}, place(pose_.hands[1]), near);
    torso(colour);
    if (!raised) limb({pose_.hands[1].x > 0.4 ? 0.42 : 0.05, kShoulder}, place(pose_.hands[1]), near);
    if (!pose_.shows_face) return;
    for (const double x : {-0.17, 0.17})
      canvas_.disc(on_torso(pose_.gaze + Point{x, 0.76}), unit_ * 0.1, kInk);
  }

 private:
  [[nodiscard]] Point place(Point point) const {
    return feet_ + Point{point.x * pose_.facing * size_.x, point.y * up_ * size_.y};
  }
  [[nodiscard]] Point sole(Point foot) const { return place(foot) + Point{0, unit_ * 0.12 * up_}; }
  [[nodiscard]] Point on_torso(Point point) const {
    return place({point.x + pose_.lean * (point.y - kHip), point.y * pose_.stretch});
  }

  void limb(Point joint, Point end, Colour colour) {
    canvas_.disc(on_torso(joint), unit_ * 0.095, colour);
    canvas_.line(on_torso(joint), end, unit_ * 0.19, colour);
    canvas_.disc(end, unit_ * 0.125, colour);
  }

  void torso(Colour colour) {
    std::array<Point, kTorso.size()> corners;
    std::transform(kTorso.begin(), kTorso.end(), corners.begin(), [&](Point at) { return on_torso(at); });
    if (pose_.facing * up_ < 0) std::reverse(corners.begin(), corners.end());
    canvas_.polygon(corners, colour);
  }

  Canvas& canvas_;
  Point size_;
  int up_;
  Point feet_;
  Bounds box_;
  const Pose& pose_;
  double unit_;
};

void paint_player(Canvas& canvas, const PlayerView& player, const World& world, Colour colour,
                  const Pose& pose, std::span<const Bounds> waters) {
  const Point size = body_size(world, player.state);
  if (player.state.mode == Mode::dash) {
    for (const double height : {0.25, 0.5, 0.75}) {
      const Point speed{to_metres_per_second(player.state.velocity.x, 1),
                        to_metres_per_second(player.state.velocity.y, 1)};
      const Point from = player.position + Point{0, size.y * height};
      canvas.line(from, from - speed * (height == 0.5 ? 4.5 : 3), 0.04, faded(colour, 0.4));
    }
  }
  Figure figure(canvas, player, world, pose);
  if (player.state.mode == Mode::dead) return figure.paint(faded(colour, 0.4));
  figure.paint(colour);

  // Once more, bluer, as far as it is under water.
  const Bounds reach = bounds_of(player, world).grown(size.x);
  std::optional<Bounds> wet;
  for (const Bounds& water : waters) {
    if (water.overlaps(reach)) wet = wet.value_or(water).joined(water);
  }
  if (!wet) return;
  canvas.begin_clip(*wet);
  figure.paint(mixed(colour, kWater, 0.35));
  canvas.end_clip();
}

/// Only the game knows what a prop is.
void paint_prop(Canvas& canvas, const Prop& prop) {
  const double angle = prop.angle * std::numbers::pi / 180 + std::numbers::pi / 4;
  const Point out = Point{std::cos(angle), std::sin(angle)} * 0.28;
  const Point across{out.y, -out.x};
  const Point at = prop.position;
  canvas.polygon({at + out, at + across, at - out, at - across}, kWarning);
  canvas.line(at, at + (out + across) * 0.5, 0.05, kInk);
}

void paint_gizmo(Canvas& canvas, const Gizmo& gizmo) {
  if (gizmo.shape == GizmoShape::line) {
    return canvas.line(gizmo.from, gizmo.to, 1.8 * canvas.pixel(), gizmo.colour);
  }
  // Green must show on grass.
  if (gizmo.kind == GizmoKind::foot_probe)
    canvas.fill(Bounds{gizmo.from, gizmo.to}.grown(1.5 * canvas.pixel()), kInk);
  canvas.fill(Bounds{gizmo.from, gizmo.to},
              faded(gizmo.colour, gizmo.kind == GizmoKind::foot_probe ? 0.8 : 0.13));
  canvas.outline({gizmo.from, gizmo.to}, canvas.pixel(), gizmo.colour);
}

/// The last players come first. A name that would cover another, or with contact a character, is left out.
void paint_names(Canvas& canvas, std::span<const PlayerView* const> players, const Scene& scene,
                 const World& world) {
  std::vector<Bounds> taken;
  for (auto next = players.rbegin(); next != players.rend() && taken.size() < kMaxNames; ++next) {
    const PlayerView& player = **next;
    const std::string name = player_name(player.id, scene);
    const double height = body_size(world, player.state).y;
    const double gap = height * 0.08 + 4 * canvas.pixel();
    Bounds bounds = canvas.label_bounds(player.position + Point{0, height + gap}, name);
    // By its head, and not in the ceiling.
    if (player.state.upside_down != 0)
      bounds = canvas.label_bounds(player.position - Point{0, gap + bounds.max.y - bounds.min.y}, name);
    if (std::ranges::any_of(taken, [&](const Bounds& other) { return bounds.overlaps(other); })) continue;
    const auto is_covered = [&](const PlayerView* other) {
      return other != &player && bounds.overlaps(bounds_of(*other, world));
    };
    if (world.settings().contact.enabled && std::ranges::any_of(players, is_covered)) continue;
    taken.push_back(bounds.grown(5 * canvas.pixel()));
    canvas.label(bounds, name, colour_of(player.id, scene));
  }
}

}  // namespace

void paint_actors(Canvas& canvas, const Scene& scene, const World& world, const View& view,
                  std::span<const Bounds> waters) {
  for (const Prop& prop : scene.props) {
    if (canvas.view().grown(1).contains(prop.position)) paint_prop(canvas, prop);
  }

  std::vector<const PlayerView*> players;
  for (const PlayerView& player : scene.players) {
    const Point size = body_size(world, player.state);
    if (canvas.view().grown(size.x + size.y).contains(player.position)) players.push_back(&player);
  }
  const std::optional<PlayerView>& watched = view.watched();
  const auto rank = [&](const PlayerView* player) {
    return std::pair(watched && player->id == watched->id ? 2 : player->id == scene.self, player->id);
  };
  std::ranges::sort(players, {}, rank);
  for (const PlayerView* player : players) {
    const Pose pose =
        is_pushing(*player, scene, world) ? pushing_pose_of(*player) : pose_of(*player, view.seconds());
    paint_player(canvas, *player, world, colour_of(player->id, scene), pose, waters);
  }

  // In front, so that a pusher's hands do not show inside its crate.
  paint_objects(canvas, scene);
  paint_impacts(canvas, view.impacts, view.shows_gizmos);
  for (const Dust::Speck& speck : view.dust.specks()) {
    canvas.disc(speck.position, speck.radius * (0.5 + speck.life / 2), faded(speck.colour, speck.life * 0.9));
  }
  for (const Gizmo& gizmo : view.gizmos()) {
    if (!view.hidden_gizmos[static_cast<std::size_t>(gizmo.kind)]) paint_gizmo(canvas, gizmo);
  }
  paint_names(canvas, players, scene, world);
}

}  // namespace foothold::play
