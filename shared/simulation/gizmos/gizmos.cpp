#include "foothold/gizmos.hpp"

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

Gizmo body_at(Point feet, const Settings& settings, GizmoKind kind, GizmoColour colour) {
  const double half = settings.body.width / 2;
  return {kind, GizmoShape::box, colour, feet - Point{half, 0}, feet + Point{half, settings.body.height}};
}

void add_probes(std::vector<Gizmo>& gizmos, const GizmoSubject& subject, const Settings& settings) {
  const Settings::Ground& probes = settings.ground;
  const GroundReport& ground = subject.ground;
  const Point feet = subject.position;

  const double edge_offset = probes.edge_offset.value_or(kEdgeOffsetPercent / 100.0 * settings.body.width);
  for (const Side side : {Side::left, Side::right}) {
    const bool finds = ground.grounded && !ground.over_void && ground.edge != side;
    const Point start = feet + Point{edge_offset * static_cast<int>(side), 0};
    gizmos.push_back({GizmoKind::edge_ray, GizmoShape::line, faded(kYellow, finds ? 1 : 0.45), start,
                      start - Point{0, probes.edge_depth}});
  }
  if (ground.grounded) {
    const Point normal{to_number(ground.normal.x), to_number(ground.normal.y)};
    gizmos.push_back({GizmoKind::normal, GizmoShape::line, kCyan, feet, feet + normal});
  }
  const double half = probes.probe_width.value_or(kProbeWidthPercent / 100.0 * settings.body.width) / 2;
  gizmos.push_back({GizmoKind::foot_probe, GizmoShape::box, ground.grounded ? kGreen : kRed,
                    feet + Point{-half, probes.probe_offset - probes.probe_depth},
                    feet + Point{half, probes.probe_offset}});
}

/// It keeps up the speed, and holds on to a jump that is still held. It presses nothing.
Input steady_input(const CharacterState& state, const Settings& settings) {
  const double speed = to_metres_per_second(state.velocity.x, settings.tick_rate);
  return {.x = to_axis(settings.run.speed > 0 ? speed / settings.run.speed : 0),
          .jump = has(state, kJumpHeld)};
}

void add_fall(std::vector<Gizmo>& gizmos, Controller& controller, const GizmoSubject& subject,
              const Settings& settings) {
  const Input input = subject.input.value_or(steady_input(subject.state, settings));
  CharacterState state = subject.state;
  Point from = subject.position;
  for (int ahead = 1; ahead <= kFallSeconds * settings.tick_rate; ++ahead) {
    const Events events = controller.step(state, input, subject.tick + ahead).events;
    if (events.contains(EventType::hazard) || events.contains(EventType::crushed)) return;

    const Point to = to_metres(state.position);
    if (to != from) gizmos.push_back({GizmoKind::fall, GizmoShape::line, kOrange, from, to});
    from = to;
    if (state.grounded || events.contains(EventType::landed)) {
      gizmos.push_back(body_at(to, settings, GizmoKind::fall, kOrange));
      return;
    }
  }
}

}  // namespace

std::span<const Gizmo> Gizmos::update(Controller& controller, const GizmoSubject& subject) {
  const Settings& settings = settings_of(subject.state, controller.world());
  gizmos_.clear();
  add_trail(subject, settings.tick_rate);
  if (subject.state.mode == Mode::dead) return gizmos_;

  if (!subject.state.grounded) add_fall(gizmos_, controller, subject, settings);
  if (subject.confirmed_position) {
    gizmos_.push_back(body_at(*subject.confirmed_position, settings, GizmoKind::ghost, kViolet));
  }
  add_probes(gizmos_, subject, settings);
  return gizmos_;
}

void Gizmos::add_trail(const GizmoSubject& subject, int tick_rate) {
  const auto seconds_between = [&](Tick earlier, Tick later) {
    return static_cast<double>(later - earlier) / tick_rate;
  };
  // Time may also have gone back, in a replay.
  std::erase_if(trail_, [&](const Footprint& print) {
    return print.tick >= subject.tick || seconds_between(print.tick, subject.tick) > kTrailSeconds;
  });
  trail_.push_back({subject.tick, subject.position});

  for (std::size_t i = 1; i < trail_.size(); ++i) {
    const Footprint& from = trail_[i - 1];
    const Footprint& to = trail_[i];
    const double length = std::hypot(to.position.x - from.position.x, to.position.y - from.position.y);
    if (length == 0 || length > kLeapSpeed * seconds_between(from.tick, to.tick)) continue;
    const double freshness = 1 - seconds_between(to.tick, subject.tick) / kTrailSeconds;
    gizmos_.push_back(
        {GizmoKind::trail, GizmoShape::line, faded(kWhite, 0.6 * freshness), from.position, to.position});
  }
}

}  // namespace foothold
