#include <cmath>

#include "tools/play/window/paint.hpp"
#include "tools/play/window/paint_terrain.hpp"

namespace foothold::play {
namespace {

constexpr Colour kSkyTop = rgb(0x141934);
constexpr Colour kSkyBottom = rgb(0x242D59);
constexpr Colour kEarth = rgb(0x2F3452);
// Metres.
constexpr double kCrust = 0.14;
constexpr double kPlank = 0.11;
constexpr double kRungGap = 1.0 / 3;
constexpr double kSpikeWidth = 0.3;

Edge moved(const Edge& edge, Point by) { return {edge.left + by, edge.right + by}; }

/// Visits the multiples of `gap` from `from` to `to`, unless they would be too close to tell apart.
template <class Visit>
void every(double gap, double from, double to, const Canvas& canvas, Visit visit) {
  if (gap < 2.5 * canvas.pixel()) return;
  for (auto n = std::llround(std::ceil(from / gap)); static_cast<double>(n) * gap <= to; ++n) {
    visit(static_cast<double>(n) * gap);
  }
}

/// Cuts an edge into equal stretches of about `width`, and visits the ends of those that are in view.
template <class Visit>
void stretches(const Edge& edge, double width, const Canvas& canvas, Visit visit) {
  const double span = edge.right.x - edge.left.x;
  const double each = span / std::max(1.0, std::round(span / width));
  const double from = std::max(0.0, canvas.view().min.x - edge.left.x - each);
  const double to = std::min(span - each / 2, canvas.view().max.x - edge.left.x);
  every(each, from, to, canvas, [&](double x) { visit(edge.left.x + x, edge.left.x + x + each); });
}

void paint_solid(Canvas& canvas, const Trapezoid& area, Colour colour) {
  const Colour earth = mixed(kEarth, colour, 0.22);
  canvas.fill(area, earth);
  if (!area.bottom.is_level()) canvas.line(area.bottom.left, area.bottom.right, 0, earth);
}

void paint_crust(Canvas& canvas, const Trapezoid& area, const Patch& patch) {
  const Edge& top = area.top;
  const Point along = top.right - top.left;
  const double depth = kCrust * std::min(std::hypot(along.x, along.y) / along.x, 2.0);
  // It may reach into what the patch rests on, so that a slope of tiles has one unbroken crust.
  const Edge floor = moved(area.bottom, {0, patch.resting ? -kCrust : 0});
  if (top.is_level() && floor.is_level()) {
    return canvas.fill(Bounds{{top.left.x, std::max(top.left.y - depth, floor.left.y)}, top.right},
                       patch.colour);
  }
  const auto within_depth = [&](Point at) { return at.y - top.height_at(at.x) + depth; };
  canvas.fill(clipped(Trapezoid{floor, top}.corners(), within_depth), patch.colour);
  if (!top.is_level()) canvas.line(top.left, top.right, 1.5 * canvas.pixel(), patch.colour);
}

/// Planks with gaps can be dropped through. An unbroken bar cannot.
void paint_one_way(Canvas& canvas, const Edge& top, Colour colour, bool droppable) {
  if (top.left.x == top.right.x) return;
  const auto plank = [&](double from, double to, double depth, Colour paint) {
    const Edge edge = top.between(from, to);
    const Edge under = moved(edge, {0, -depth});
    if (top.is_level()) return canvas.fill(Trapezoid{under, edge}, paint);
    canvas.polygon({edge.left, edge.right, under.right, under.left}, paint);
  };

  plank(top.left.x, top.right.x, droppable ? kPlank * 0.4 : kPlank, colour);
  if (!droppable) return;
  stretches(top, 0.4, canvas,
            [&](double from, double to) { plank(from + 0.05, to - 0.05, kPlank * 1.2, colour); });
}

void paint_ladder(Canvas& canvas, const Trapezoid& area, Colour colour) {
  const Bounds box = area.bounds();
  const double inset = std::min(0.14, (box.max.x - box.min.x) / 5);
  const double left = box.min.x + inset;
  const double right = box.max.x - inset;
  const Colour dim = mixed(kEarth, colour, 0.62);
  const double from = std::max(box.min.y, canvas.view().min.y);
  every(kRungGap, from + 0.01, std::min(box.max.y, canvas.view().max.y) + 0.01, canvas, [&](double y) {
    if (area.contains({(left + right) / 2, y - 0.03})) canvas.fill(Bounds{{left, y - 0.06}, {right, y}}, dim);
  });
  for (const double x : {left, right}) {
    canvas.fill(Bounds{{x - 0.035, area.bottom.height_at(x)}, {x + 0.035, area.top.height_at(x)}},
                mixed(kEarth, colour, 0.8));
  }
}

void paint_hazard(Canvas& canvas, const Trapezoid& area, bool spiked) {
  canvas.fill(area, faded(kDanger, spiked ? 0.18 : 0.75));
  if (!spiked) return;
  stretches(area.top, kSpikeWidth, canvas, [&](double from, double to) {
    const auto root = [&](double x) {
      return Point{x, std::max(area.top.height_at(x) - 0.5, area.bottom.height_at(x))};
    };
    const double middle = (from + to) / 2;
    canvas.polygon({root(from), {middle, area.top.height_at(middle)}, root(to)}, kDanger);
  });
  const auto root = [&](Point top, Point bottom) {
    return Point{top.x, std::max(top.y - 0.5, bottom.y + 0.03)};
  };
  const Edge roots{root(area.top.left, area.bottom.left), root(area.top.right, area.bottom.right)};
  canvas.fill(Trapezoid{area.bottom, roots}, faded(kDanger, 0.7));
}

struct Placed {
  const Patch& patch;
  const Shape& shape;
  Trapezoid area;
  Point offset;
};

bool flows(const Shape& shape) { return shape.kind == ShapeKind::water || shape.kind == ShapeKind::zone; }

void paint_flowing(TerrainPainter& terrain, const Placed& placed) {
  const auto& [patch, shape, area, offset] = placed;
  if (shape.kind == ShapeKind::zone) return terrain.zone(area, shape, offset);
  terrain.water(area);
  for (const Edge& top : patch.open_top) terrain.water_surface(moved(top, offset));
}

/// Belts, and the crust of a ceiling that is walked on.
void paint_treads(Canvas& canvas, TerrainPainter& terrain, const Placed& placed) {
  const auto& [patch, shape, area, offset] = placed;
  if (shape.kind != ShapeKind::solid && shape.kind != ShapeKind::one_way) return;
  for (const Edge& top : patch.open_top) terrain.belt(moved(top, offset), shape, offset, -1);
  for (const Edge& part : patch.walked_bottom) {
    const Edge bottom = moved(part, offset);
    const Trapezoid crust{bottom, moved(bottom, {0, kCrust})};
    canvas.fill(clipped(crust.corners(), [&](Point at) { return placed.area.top.height_at(at.x) - at.y; }),
                patch.colour);
    terrain.belt(bottom, shape, offset, 1);
  }
}

void paint_behind(Canvas& canvas, const Placed& placed) {
  const auto& [patch, shape, area, offset] = placed;
  if (shape.kind == ShapeKind::solid || shape.kind == ShapeKind::one_way) {
    if (shape.kind == ShapeKind::one_way && !patch.is_line) canvas.fill(area, faded(patch.colour, 0.12));
  } else if (patch.is_line) {
    canvas.line(area.top.left, area.top.right, 0.1, shape.kind == ShapeKind::hazard ? kDanger : patch.colour);
  } else if (shape.kind == ShapeKind::hazard) {
    paint_hazard(canvas, area, !patch.open_top.empty() && area.top.is_level());
  } else if (shape.kind == ShapeKind::ladder) {
    paint_ladder(canvas, area, patch.colour);
  }
}

void paint_in_front(Canvas& canvas, const Placed& placed) {
  const auto& [patch, shape, area, offset] = placed;
  if (shape.kind == ShapeKind::one_way) paint_one_way(canvas, area.top, patch.colour, shape.droppable);
  if (shape.kind != ShapeKind::solid) return;
  if (patch.is_line) return canvas.line(area.top.left, area.top.right, 0.08, patch.colour);
  // Only a still shape has less than its whole top open.
  if (shape.path) return paint_crust(canvas, area, patch);
  for (const Edge& top : patch.open_top)
    paint_crust(canvas, {area.bottom.between(top.left.x, top.right.x), top}, patch);
}

/// A shape that is switched off, or on a layer that characters do not meet.
void paint_absent(Canvas& canvas, const Placed& placed) {
  const Colour colour = placed.shape.kind == ShapeKind::hazard ? kDanger
                        : flows(placed.shape)                  ? tint_of(placed.shape)
                                                               : placed.patch.colour;
  // A zone that is there is faint already.
  const double opacity = placed.shape.kind == ShapeKind::zone ? 0.03 : 0.08;
  if (!placed.patch.is_line) canvas.fill(placed.area, faded(colour, opacity));
  canvas.line(placed.area.top.left, placed.area.top.right, 0, faded(colour, 0.25));
}

/// A shape that plates work has an outline in their colour, even while it is away.
void paint_rim(Canvas& canvas, const Placed& placed, Colour colour, bool present) {
  const std::array<Point, 4> corners = placed.area.corners();
  if (present && !flows(placed.shape)) canvas.fill(placed.area, faded(colour, 0.25));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    canvas.line(corners[i], corners[(i + 1) % corners.size()], present ? 0.05 : 0,
                faded(colour, present ? 1 : 0.4));
  }
}

void paint_cracks(Canvas& canvas, const Trapezoid& area) {
  if (area.top.left.x == area.top.right.x) return;
  stretches(area.top, 0.5, canvas, [&](double from, double to) {
    const double x = (from + to) / 2;
    const Point top{x, area.top.height_at(x)};
    const double depth = std::clamp(top.y - area.bottom.height_at(x), kPlank, 0.5);
    const Point bend = top + Point{0.2, -0.5} * depth;
    canvas.line(top, bend, 0.04, kInk);
    canvas.line(bend, top + Point{-0.1, -1} * depth, 0.04, kInk);
  });
}

void paint_plate(Canvas& canvas, const Plate& plate, bool pressed) {
  const auto& [min, max] = plate.area;
  const double margin = std::max(0.0, 0.3 - (max.x - min.x)) / 2;  // A marker may be a point.
  canvas.fill(plate.area, faded(plate.colour, pressed ? 0.35 : 0.1));
  canvas.fill(Bounds{min - Point{margin, 0}, {max.x + margin, min.y + (pressed ? 0.05 : 0.14)}},
              pressed ? mixed(plate.colour, kPaper, 0.5) : plate.colour);
}

/// The track of a moving shape.
void paint_path(Canvas& canvas, const Patch& patch, const Path& path) {
  const Bounds box = patch.area.bounds();
  const Point middle = between(box.min, box.max, 0.5);
  const Colour colour = mixed(kSkyBottom, kPaper, 0.13);
  for (std::size_t i = 1; i < path.offsets.size(); ++i) {
    canvas.line(middle + path.offsets[i - 1], middle + path.offsets[i], 0.03, colour);
  }
  if (path.loop) canvas.line(middle + path.offsets.back(), middle + path.offsets.front(), 0.03, colour);
  // A dot wherever it waits or turns back.
  for (std::size_t i = 0; i < path.offsets.size(); ++i) {
    const bool is_end = !path.loop && (i == 0 || i + 1 == path.offsets.size());
    if (is_end || path.wait > 0) canvas.disc(middle + path.offsets[i], 0.07, colour);
  }
}

}  // namespace

void paint_backdrop(Canvas& canvas) {
  constexpr int kBands = 40;
  const Bounds& view = canvas.view();
  const auto height = [&](double share) { return view.min.y + (view.max.y - view.min.y) * share; };
  for (int band = 0; band < kBands; ++band) {
    const double share = static_cast<double>(band) / kBands;
    canvas.fill(Bounds{{view.min.x, height(share)}, {view.max.x, height(share + 1.0 / kBands)}},
                mixed(kSkyBottom, kSkyTop, share));
  }
  // A dot each metre or ten gives the eye a scale, and shows movement where there is nothing else.
  const double gap = canvas.pixel() < 1.0 / 30 ? 1 : 10;
  const Point dot = Point{1, 1} * canvas.pixel();
  every(gap, view.min.x, view.max.x, canvas, [&](double x) {
    every(gap, view.min.y, view.max.y, canvas, [&](double y) {
      canvas.fill(Bounds{Point{x, y} - dot, Point{x, y} + dot}, faded(kPaper, 0.07));
    });
  });
}

std::vector<Bounds> paint_level(Canvas& canvas, const Source& source, const World& world, Scenery& scenery,
                                double seconds) {
  std::vector<Placed> present;
  std::vector<std::pair<Placed, bool>> triggered;
  ShapeId previous = ShapeId::none;
  for (const Patch* patch : scenery.within(canvas.view().grown(0.5))) {
    const Shape& shape = world.level().shapes[static_cast<std::size_t>(patch->shape)];
    const Point offset = shape.path ? source.draw_offset(patch->shape) : Point{};
    const Placed placed{
        *patch, shape, {moved(patch->area.bottom, offset), moved(patch->area.top, offset)}, offset};
    if (shape.path && std::exchange(previous, patch->shape) != patch->shape) {
      paint_path(canvas, *patch, *shape.path);
    }
    const bool is_met = (world.settings().body.layers >> shape.layer & 1) != 0;
    const bool is_present = is_met && source.is_on(patch->shape);
    is_present ? present.push_back(placed) : paint_absent(canvas, placed);
    if (patch->trigger != nullptr) triggered.emplace_back(placed, is_present);
  }
  TerrainPainter terrain(canvas, world.settings(), seconds);
  std::vector<Bounds> waters;
  for (const Placed& placed : present) {
    if (flows(placed.shape)) paint_flowing(terrain, placed);
    if (placed.shape.kind == ShapeKind::water) waters.push_back(placed.area.bounds());
  }
  for (const Placed& placed : present) paint_behind(canvas, placed);
  for (const auto& [patch, shape, area, offset] : present) {
    if (shape.kind == ShapeKind::solid && !patch.is_line) paint_solid(canvas, area, patch.colour);
  }
  for (const Placed& placed : present) paint_in_front(canvas, placed);
  for (const Placed& placed : present) paint_treads(canvas, terrain, placed);

  for (const auto& [placed, is_present] : triggered) {
    if (placed.patch.trigger->crumble && is_present) paint_cracks(canvas, placed.area);
    if (const std::optional<Colour> colour = scenery.colour_of(*placed.patch.trigger))
      paint_rim(canvas, placed, *colour, is_present);
  }
  for (const Plate& plate : scenery.plates()) {
    if (canvas.view().grown(0.5).overlaps(plate.area))
      paint_plate(canvas, plate, is_pressed(plate.area, source.scene(), world));
  }
  return waters;
}

}  // namespace foothold::play
