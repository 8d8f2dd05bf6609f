#include "foothold/gizmos.hpp"

#include <algorithm>
#include <cmath>

#include "shared/simulation/controller/state/state.hpp"
#include "shared/simulation/world/setting_table.hpp"

namespace foothold {
namespace {

constexpr GizmoColour kGreen{64, 230, 96};
constexpr GizmoColour kRed{255, 64, 64};
constexpr GizmoColour kYellow{255, 225, 48};
constexpr GizmoColour kCyan{48, 230, 255};
constexpr GizmoColour kOrange{255, 160, 64};
constexpr GizmoColour kWhite{255, 255, 255};
constexpr GizmoColour kViolet{200, 130, 255};
constexpr GizmoColour kPink{255, 140, 190};

constexpr double kTrailSeconds = 1.5;
constexpr int kFallSeconds = 3;
/// Metres a second. A character that seems to go faster has been put somewhere else.
constexpr double kLeapSpeed = 120;

GizmoColour faded(GizmoColour colour, double opacity) {
  colour.alpha = static_cast<std::uint8_t>(colour.alpha * opacity);
  return colour;
}

const Settings& settings_of(const CharacterState& state, const World& world) {
  const auto profile = static_cast<std::size_t>(state.profile);
  return profile == 0 ? world.settings() : world.profiles().at(profile - 1);
}

double height_of(const CharacterState& state, const Settings& settings) {
  return state.crouched != 0 ? settings.crouch.height : settings.body.height;
}

/// The centre of the edge that it stands on, when its lower edge is at `position`.
Point soles_at(Point position, const CharacterState& state, const Settings& settings) {
  return state.upside_down != 0 ? position + Point{0, height_of(state, settings)} : position;
}

Gizmo body_at(Point position, const CharacterState& state, const Settings& settings, GizmoKind kind,
              GizmoColour colour) {
  const double half = settings.body.width / 2;
  return {kind, GizmoShape::box, colour, position - Point{half, 0},
          position + Point{half, height_of(state, settings)}};
}

Gizmo hazard_box_of(const GizmoSubject& subject, const Settings& settings) {
  Gizmo box = body_at(subject.position, subject.state, settings, GizmoKind::hazard_box, kPink);
  const Point inset{settings.hazard.inset, settings.hazard.inset};
  box.from = box.from + inset;
  box.to = box.to - inset;
  return box;
}

void add_probes(std::vector<Gizmo>& gizmos, const GizmoSubject& subject, const Settings& settings) {
  const Settings::Ground& probes = settings.ground;
  const GroundReport& ground = subject.ground;
  const Point feet = soles_at(subject.position, subject.state, settings);
  const double up = subject.state.upside_down != 0 ? -1 : 1;

  const double edge_offset = probes.edge_offset.value_or(kEdgeOffsetPercent / 100.0 * settings.body.width);
  for (const Side side : {Side::left, Side::right}) {
    const bool finds = ground.grounded && !ground.over_void && ground.edge != side;
    const Point start = feet + Point{edge_offset * static_cast<int>(side), 0};
    gizmos.push_back({GizmoKind::edge_ray, GizmoShape::line, faded(kYellow, finds ? 1 : 0.45), start,
                      start - Point{0, probes.edge_depth * up}});
  }
  if (ground.grounded) {
    const Point normal{to_number(ground.normal.x), to_number(ground.normal.y)};
    gizmos.push_back({GizmoKind::normal, GizmoShape::line, kCyan, feet, feet + normal});
  }
  const double half = probes.probe_width.value_or(kProbeWidthPercent / 100.0 * settings.body.width) / 2;
  const double start = probes.probe_offset * up;
  const double end = (probes.probe_offset - probes.probe_depth) * up;
  gizmos.push_back({GizmoKind::foot_probe, GizmoShape::box, ground.grounded ? kGreen : kRed,
                    feet + Point{-half, std::min(start, end)}, feet + Point{half, std::max(start, end)}});
}

/// It keeps up the speed, and holds on to a jump or a crouch. It presses nothing.
Input steady_input(const CharacterState& state, const Settings& settings) {
  const double speed = to_metres_per_second(state.velocity.x, settings.tick_rate);
  const int down = state.upside_down != 0 ? kFullAxis : -kFullAxis;
  return {.x = to_axis(settings.run.speed > 0 ? speed / settings.run.speed : 0),
          .y = static_cast<std::int8_t>(state.crouched != 0 ? down : 0),
          .jump = has(state, kJumpHeld)};
}

void add_fall(std::vector<Gizmo>& gizmos, Controller& controller, const GizmoSubject& subject,
              const Settings& settings) {
  const Input input = subject.input.value_or(steady_input(subject.state, settings));
  CharacterState state = subject.state;
  Point from = soles_at(subject.position, state, settings);
  for (int ahead = 1; ahead <= kFallSeconds * settings.tick_rate; ++ahead) {
    const std::uint8_t was_upside_down = state.upside_down;
    const Events events = controller.step(state, input, subject.tick + ahead).events;
    if (events.contains(EventType::hazard) || events.contains(EventType::crushed)) return;

    const Point to = soles_at(to_metres(state.position), state, settings);
    if (to != from && state.upside_down == was_upside_down)
      gizmos.push_back({GizmoKind::fall, GizmoShape::line, kOrange, from, to});
    from = to;
    if (state.grounded || events.contains(EventType::landed)) {
      gizmos.push_back(body_at(to_metres(state.position), state, settings, GizmoKind::fall, kOrange));
      return;
    }
    if (state.mode == Mode::swim) return;
  }
}

}  // namespace

std::span<const Gizmo> Gizmos::update(Controller& controller, const GizmoSubject& subject) {
  const Settings& settings = settings_of(subject.state, controller.world());
  gizmos_.clear();
  add_trail(subject, settings);
  if (subject.state.mode == Mode::dead) return gizmos_;

  if (!subject.state.grounded && subject.state.mode != Mode::swim)
    add_fall(gizmos_, controller, subject, settings);
  if (subject.confirmed_position) {
    gizmos_.push_back(
        body_at(*subject.confirmed_position, subject.state, settings, GizmoKind::ghost, kViolet));
  }
  if (settings.hazard.inset > 0) gizmos_.push_back(hazard_box_of(subject, settings));
  add_probes(gizmos_, subject, settings);
  return gizmos_;
}

void Gizmos::add_trail(const GizmoSubject& subject, const Settings& settings) {
  const auto seconds_between = [&](Tick earlier, Tick later) {
    return static_cast<double>(later - earlier) / settings.tick_rate;
  };
  // A tick may be shown in several frames, and its event comes in the first.
  const bool warped =
      subject.warped || (!trail_.empty() && trail_.back().tick == subject.tick && trail_.back().warped);
  // Time may also have gone back, in a replay.
  std::erase_if(trail_, [&](const Footprint& print) {
    return print.tick >= subject.tick || seconds_between(print.tick, subject.tick) > kTrailSeconds;
  });
  trail_.push_back({subject.tick, soles_at(subject.position, subject.state, settings),
                    subject.state.upside_down != 0, warped});

  for (std::size_t i = 1; i < trail_.size(); ++i) {
    const Footprint& from = trail_[i - 1];
    const Footprint& to = trail_[i];
    if (to.warped || to.upside_down != from.upside_down) continue;
    const double length = std::hypot(to.position.x - from.position.x, to.position.y - from.position.y);
    if (length == 0 || length > kLeapSpeed * seconds_between(from.tick, to.tick)) continue;
    const double freshness = 1 - seconds_between(to.tick, subject.tick) / kTrailSeconds;
    gizmos_.push_back(
        {GizmoKind::trail, GizmoShape::line, faded(kWhite, 0.6 * freshness), from.position, to.position});
  }
}

}  // namespace foothold
