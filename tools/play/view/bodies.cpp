#include "tools/play/view/bodies.hpp"

#include <algorithm>

namespace foothold::play {
namespace {

/// All but one character's. `characters` is false for the crates alone.
std::vector<Bounds> bodies_in(const Scene& scene, const World& world, bool characters, PlayerId but) {
  std::vector<Bounds> bodies;
  for (const PlayerView& player : scene.players) {
    if (characters && player.id != but && player.state.mode != Mode::dead)
      bodies.push_back(bounds_of(player, world));
  }
  for (const ObjectView& object : scene.objects) {
    if (object.kind == ObjectKind::crate) bodies.push_back(bounds_of(object));
  }
  return bodies;
}

/// Where feet that move along `step` first come down on one of the bodies. `up` is -1 upside down.
std::optional<Point> landing_on(const std::vector<Bounds>& bodies, const Gizmo& step, double half_width,
                                double up) {
  std::optional<Point> first;
  for (const auto& [min, max] : bodies) {
    const double face = up > 0 ? max.y : min.y;
    const auto is_above = [&](Point point) { return (point.y - face) * up > 0; };
    if (!is_above(step.from) || is_above(step.to) || (first && is_above(*first))) continue;
    const double x = between(step.from, step.to, (step.from.y - face) / (step.from.y - step.to.y)).x;
    if (x + half_width > min.x && x - half_width < max.x) first = Point{x, face};
  }
  return first;
}

}  // namespace

bool has_profile(const World& world, const CharacterState& state) {
  return static_cast<std::size_t>(state.profile) <= world.profiles().size();
}

Point body_size(const World& world, const CharacterState& state) {
  const Area body = has_profile(world, state) ? world.body_of(state) : world.body({});
  return to_metres(body.max - body.min);
}

Point soles_of(const World& world, const CharacterState& state) {
  return to_metres(state.position) + Point{0, state.upside_down != 0 ? body_size(world, state).y : 0};
}

Bounds bounds_of(const PlayerView& player, const World& world) {
  const Point size = body_size(world, player.state);
  return {player.position - Point{size.x / 2, 0}, player.position + Point{size.x / 2, size.y}};
}

Bounds bounds_of(const ObjectView& object) {
  return {object.position - object.size * 0.5, object.position + object.size * 0.5};
}

bool is_pressed(const Bounds& plate, const Scene& scene, const World& world) {
  constexpr double kRounding = 0.001;
  return std::ranges::any_of(bodies_in(scene, world, true, PlayerId::none),
                             [&](const Bounds& body) { return body.overlaps(plate.grown(kRounding)); });
}

bool is_pushing(const PlayerView& player, const Scene& scene, const World& world) {
  constexpr double kReach = 0.1;
  if (!world.settings().contact.enabled || player.state.mode != Mode::run) return false;
  const Point size = body_size(world, player.state);
  const Point hands =
      player.position + Point{(size.x / 2 + kReach) * (player.state.facing < 0 ? -1 : 1), size.y / 2};
  return std::ranges::any_of(bodies_in(scene, world, world.settings().contact.sides, player.id),
                             [&](const Bounds& body) { return body.contains(hands); });
}

void end_fall_on_bodies(std::vector<Gizmo>& gizmos, const PlayerView& faller, const Scene& scene,
                        const World& world) {
  const std::vector<Bounds> bodies = bodies_in(scene, world, world.settings().contact.heads, faller.id);
  const Point size = body_size(world, faller.state);
  const bool upside_down = faller.state.upside_down != 0;
  const auto is_fall = [](const Gizmo& gizmo) { return gizmo.kind == GizmoKind::fall; };
  for (auto step = gizmos.begin(); step != gizmos.end(); ++step) {
    if (!is_fall(*step) || step->shape != GizmoShape::line) continue;
    // After a gap in the line it is the other way up.
    if (step != gizmos.begin() && is_fall(step[-1]) && step[-1].to != step->from) return;
    const std::optional<Point> feet = landing_on(bodies, *step, size.x / 2, upside_down ? -1 : 1);
    if (!feet) continue;
    step->to = *feet;
    const Point corner = *feet - Point{size.x / 2, upside_down ? size.y : 0};
    const Gizmo body{GizmoKind::fall, GizmoShape::box, step->colour, corner, corner + size};
    gizmos.insert(gizmos.erase(step + 1, std::find_if_not(step, gizmos.end(), is_fall)), body);
    return;
  }
}

}  // namespace foothold::play
