#include "tools/play/window/paint_terrain.hpp"

#include <cmath>

#include "shared/support/text.hpp"

namespace foothold::play {
namespace {

constexpr Colour kWindTint = rgb(0xCFE8FF);
constexpr Colour kLightTint = rgb(0x6BE0B8);
constexpr Colour kHeavyTint = rgb(0xFFA857);
// Metres.
constexpr double kMarkGap = 1.1;
constexpr double kTreadGap = 0.5;
constexpr double kBeltDepth = 0.22;
/// Metres a second. Marks that went faster would seem to stand still, or to run backwards.
constexpr double kFastestMark = 12;

/// From -0.5 to 0.5, and always the same for a cell.
double jitter_of(std::int64_t column, std::int64_t row) {
  const double noise = std::sin(static_cast<double>(column * 127 + row * 311)) * 4'375.85;
  return noise - std::floor(noise) - 0.5;
}

}  // namespace

Colour tint_of(const Shape& shape) {
  if (shape.kind == ShapeKind::water) return kWater;
  const double gravity = shape.gravity.value_or(1);
  return gravity < 0 ? kInvertedTint : gravity < 1 ? kLightTint : gravity > 1 ? kHeavyTint : kWindTint;
}

TerrainPainter::TerrainPainter(Canvas& canvas, const Settings& settings, double seconds)
    : canvas_(canvas), settings_(settings), seconds_(seconds) {
  for (const Surface& surface : settings.surfaces) {
    if (surface.belt != 0) belts_[lower_case(surface.name)] = surface.belt;
  }
}

template <class Visit>
void TerrainPainter::scatter(const Trapezoid& area, Point drift, Visit visit) {
  if (kMarkGap < 14 * canvas_.pixel()) return;
  const Bounds box = area.bounds();
  const Bounds view = canvas_.view().grown(1);
  const auto cell = [](double metres) { return std::llround(metres / kMarkGap); };
  const std::int64_t last_column = cell(std::min(box.max.x, view.max.x) - drift.x);
  const std::int64_t last_row = cell(std::min(box.max.y, view.max.y) - drift.y);
  for (std::int64_t column = cell(std::max(box.min.x, view.min.x) - drift.x); column <= last_column;
       ++column) {
    for (std::int64_t row = cell(std::max(box.min.y, view.min.y) - drift.y); row <= last_row; ++row) {
      if (marks_left_ == 0) return;
      --marks_left_;
      const Point jitter = Point{jitter_of(column, row), jitter_of(row, column + 7)} * 0.6;
      const Point at =
          drift + (Point{static_cast<double>(column), static_cast<double>(row)} + jitter) * kMarkGap;
      if (area.contains(at)) visit(at);
    }
  }
}

void TerrainPainter::chevron(Point centre, Point direction, double size, Colour colour) {
  const Point tip = centre + direction * (size / 2);
  const Point across{direction.y, -direction.x};
  for (const double side : {-size, size})
    canvas_.line(tip, tip - direction * size + across * side, 0.04, colour);
}

void TerrainPainter::water(const Trapezoid& area) { canvas_.fill(area, faded(kWater, 0.38)); }

void TerrainPainter::water_surface(const Edge& top) {
  const double from = std::max(top.left.x, canvas_.view().min.x);
  const double to = std::min(top.right.x, canvas_.view().max.x);
  const double step = std::max(0.2, 8 * canvas_.pixel());
  const auto crest = [&](double x) {
    return Point{x, top.height_at(x) + 0.025 * std::sin(x * 3 + seconds_ * 2.5)};
  };
  for (int i = 0; from + i * step < to && marks_left_ > 0; ++i, --marks_left_) {
    canvas_.line(crest(from + i * step), crest(std::min(from + (i + 1) * step, to)), 0.06,
                 mixed(kWater, kPaper, 0.45));
  }
}

void TerrainPainter::zone(const Trapezoid& area, const Shape& shape, Point offset) {
  const Colour tint = tint_of(shape);
  canvas_.fill(area, faded(tint, 0.09));
  if (const double speed = std::hypot(shape.wind.x, shape.wind.y); speed > 0) {
    const Point along = shape.wind * (1 / speed);
    const double shown = std::min(speed, kFastestMark);
    scatter(area, offset + along * (shown * seconds_), [&](Point at) {
      const Point tail = at - along * (0.25 + shown * 0.04);
      if (area.contains(tail)) canvas_.line(tail, at, 0.025, faded(kWindTint, 0.35));
      canvas_.disc(at, 0.035, faded(kWindTint, 0.6));
    });
    // Arrows that pointed against an updraft would mislead.
    if (shape.gravity.value_or(1) >= 0) return;
  }
  const double gravity = shape.gravity.value_or(1);
  if (gravity == 1) return;
  scatter(area, offset + Point{0, -gravity * seconds_ * 0.8}, [&](Point at) {
    if (gravity == 0) return canvas_.disc(at, 0.05, faded(tint, 0.35));
    chevron(at, {0, gravity < 0 ? 1.0 : -1.0}, 0.11, faded(tint, 0.35));
  });
}

void TerrainPainter::belt(const Edge& edge, const Shape& shape, Point offset, double inward) {
  if (belts_.empty() || edge.left.x == edge.right.x) return;
  const auto found =
      belts_.find(lower_case(shape.surface.empty() ? settings_.surfaces.front().name : shape.surface));
  if (found == belts_.end()) return;
  const Point middle{0, inward * kBeltDepth / 2};
  canvas_.line(edge.left + middle, edge.right + middle, kBeltDepth, mixed(kInk, kPaper, 0.08));
  canvas_.line(edge.left, edge.right, 0.03, kMuted);

  const Point span = edge.right - edge.left;
  const Point along = span * (1 / std::hypot(span.x, span.y));
  const double gap = kTreadGap * along.x;
  if (gap < 4 * canvas_.pixel()) return;
  const double speed = std::clamp(found->second, -kFastestMark, kFastestMark);
  const double drift = offset.x + speed * along.x * seconds_;
  const double from = std::max(edge.left.x, canvas_.view().min.x - 1);
  const double to = std::min(edge.right.x, canvas_.view().max.x + 1);
  const double first = drift + std::ceil((from - drift) / gap) * gap;
  for (int i = 0; first + i * gap < to && marks_left_ > 0; ++i, --marks_left_) {
    const double x = first + i * gap;
    chevron(Point{x, edge.height_at(x)} + middle, along * (speed < 0 ? -1 : 1), 0.07, kWarning);
  }
}

}  // namespace foothold::play
