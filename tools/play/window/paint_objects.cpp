#include <cmath>
#include <numbers>

#include "tools/play/window/paint.hpp"

namespace foothold::play {
namespace {

constexpr Colour kCrateWood = rgb(0xC9975B);
constexpr Colour kCrateIron = rgb(0x9FAAC6);
constexpr double kBurstSeconds = 0.25;

/// One that takes several to shove is iron, and has a dot for each. An arrow marks one that falls upward.
void paint_crate(Canvas& canvas, const ObjectView& crate) {
  const Bounds box = bounds_of(crate);
  const Colour colour = crate.pushers > 1 ? kCrateIron : kCrateWood;
  const double rim = std::min({0.09, crate.size.x / 5, crate.size.y / 5});
  const Bounds inside = box.grown(-rim);
  canvas.fill(box, colour);
  canvas.fill(inside, mixed(colour, kInk, 0.45));
  canvas.outline(box, canvas.pixel(), mixed(colour, kInk, 0.6));
  if (crate.upside_down) {
    const double size = std::min({0.25, crate.size.x / 3, crate.size.y / 3});
    const Point tip{crate.position.x, box.max.y};
    canvas.polygon({tip, tip + Point{size, -size}, tip + Point{-size, -size}}, kInvertedTint);
  }
  if (crate.pushers <= 1) return canvas.line(inside.min, inside.max, rim, colour);
  const double gap = std::min(0.3, (inside.max.x - inside.min.x) / crate.pushers);
  for (int i = 0; i < crate.pushers; ++i) {
    canvas.disc(crate.position + Point{(i - (crate.pushers - 1) / 2.0) * gap, 0}, gap / 3, kPaper);
  }
}

void paint_projectile(Canvas& canvas, const ObjectView& shot, Colour colour) {
  const double speed = std::hypot(shot.velocity.x, shot.velocity.y);
  if (speed > 0)
    canvas.line(shot.position, shot.position - shot.velocity * std::min(0.03, 0.5 / speed), 0.06, colour);
  canvas.fill(bounds_of(shot), colour);
  canvas.disc(shot.position, 0.07, mixed(colour, kPaper, 0.6));
}

void paint_burst(Canvas& canvas, Point centre, double share, Colour colour) {
  constexpr int kRays = 8;
  for (int ray = 0; ray < kRays; ++ray) {
    const double angle = (ray + 0.5) * 2 * std::numbers::pi / kRays;
    const Point out{std::cos(angle), std::sin(angle)};
    canvas.line(centre + out * (0.1 + 0.5 * share), centre + out * (0.3 + 0.35 * share), 0.05,
                faded(colour, 1 - share * share));
  }
}

void paint_cross(Canvas& canvas, Point centre, Colour colour) {
  for (const Point arm : {Point{0.18, 0.18}, Point{0.18, -0.18}})
    canvas.line(centre - arm, centre + arm, 0.06, colour);
}

}  // namespace

void paint_objects(Canvas& canvas, const Scene& scene) {
  for (const ObjectView& object : scene.objects) {
    if (!canvas.view().grown(1).overlaps(bounds_of(object))) continue;
    if (object.kind == ObjectKind::crate) {
      paint_crate(canvas, object);
    } else {
      paint_projectile(canvas, object,
                       object.owner == PlayerId::none ? kPaper : colour_of(object.owner, scene));
    }
  }
}

void paint_impacts(Canvas& canvas, const Impacts& impacts, bool undone) {
  for (const auto& [player, event, position, cancelled, age] : impacts.all()) {
    if (cancelled) {
      if (undone) paint_cross(canvas, position, faded(kWarning, 1 - age / Impacts::kKeptSeconds));
    } else if (event.type != EventType::landed && age < kBurstSeconds) {
      const bool hurts = event.type == EventType::hit && event.other != PlayerId::none;
      paint_burst(canvas, position, age / kBurstSeconds, hurts ? kDanger : kPaper);
    }
  }
}

}  // namespace foothold::play
