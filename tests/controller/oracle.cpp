#include "tests/controller/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace foothold::test {
namespace {

using Corner = Vector<std::int64_t>;

Corner doubled(Position position) {
  return {position.x.raw * std::int64_t{2}, position.y.raw * std::int64_t{2}};
}

std::int64_t whole_units(double metres) { return static_cast<std::int64_t>(std::floor(metres * kMetre.raw)); }

/// Separating axes, for a segment and an open box around the origin.
bool cuts_box(Corner a, Corner b, Corner half) {
  if (std::max(a.x, b.x) <= -half.x || std::min(a.x, b.x) >= half.x) return false;
  if (std::max(a.y, b.y) <= -half.y || std::min(a.y, b.y) >= half.y) return false;
  const Corner along = b - a;
  return std::abs(a.x * along.y - a.y * along.x) < half.x * std::abs(along.y) + half.y * std::abs(along.x);
}

}  // namespace

Oracle::Oracle(World world) : world_(std::move(world)) {
  const Settings::Body& body = world_.settings().body;
  half_size_ = {whole_units(body.width) / 2 * 2, whole_units(body.height)};
  for (const Shape& shape : world_.level().shapes) {
    std::vector<Corner>& outline = outlines_.emplace_back();
    for (const Point point : shape.points) outline.push_back(doubled(to_position(point)));
    if (shape.geometry == Geometry::box) {
      outline = {outline[0], {outline[1].x, outline[0].y}, outline[1], {outline[0].x, outline[1].y}};
    }
    if (shape.geometry != Geometry::line) outline.push_back(outline.front());
  }
}

Corner Oracle::centre_against(std::size_t shape, Position feet, Tick tick) const {
  return doubled(feet) + Corner{0, half_size_.y} - doubled(world_.offset(static_cast<ShapeId>(shape), tick));
}

bool Oracle::cuts_outline(std::size_t shape, Corner centre, Corner half_size) const {
  const std::vector<Corner>& outline = outlines_[shape];
  for (std::size_t i = 1; i < outline.size(); ++i) {
    if (cuts_box(outline[i - 1] - centre, outline[i] - centre, half_size)) return true;
  }
  return false;
}

bool Oracle::is_met(std::size_t shape, ShapeKind kind) const {
  const Shape& source = world_.level().shapes[shape];
  return source.kind == kind && (world_.settings().body.layers >> source.layer & 1) != 0;
}

bool Oracle::is_behind(std::size_t shape, Position feet, Tick tick, Vector<int> ray) const {
  const Corner centre = centre_against(shape, feet, tick);
  const auto turned = [&](Corner corner) {  // So that the ray runs along x.
    const Corner from_centre = corner - centre;
    return Corner{from_centre.x * ray.x + from_centre.y * ray.y,
                  from_centre.y * ray.x - from_centre.x * ray.y};
  };
  bool odd = false;
  for (std::size_t i = 1; i < outlines_[shape].size(); ++i) {
    const Corner a = turned(outlines_[shape][i - 1]);
    const Corner b = turned(outlines_[shape][i]);
    if ((a.y > 0) != (b.y > 0) && (a.x * b.y > a.y * b.x) == (b.y > a.y)) odd = !odd;
  }
  return odd;
}

std::optional<std::size_t> Oracle::solid_around(Position feet, Tick tick) const {
  for (std::size_t shape = 0; shape < outlines_.size(); ++shape) {
    if (!is_met(shape, ShapeKind::solid)) continue;
    const bool closed = world_.level().shapes[shape].geometry != Geometry::line;
    if (cuts_outline(shape, centre_against(shape, feet, tick), half_size_)) return shape;
    if (closed && is_behind(shape, feet, tick, {1, 0})) return shape;
  }
  return std::nullopt;
}

bool Oracle::rests_on(ShapeId shape, Position feet, Tick tick) const {
  const auto index = static_cast<std::size_t>(shape);
  return cuts_outline(index, centre_against(index, feet, tick) - Corner{0, 2}, half_size_);
}

bool Oracle::has_anything_under(Position feet, Tick tick) const {
  constexpr std::int64_t kDepth = 32;
  for (std::size_t shape = 0; shape < outlines_.size(); ++shape) {
    if (!is_met(shape, ShapeKind::solid) && !is_met(shape, ShapeKind::one_way) &&
        !is_met(shape, ShapeKind::ladder))
      continue;
    const Corner soles = centre_against(shape, feet, tick) - Corner{0, half_size_.y + kDepth / 2};
    if (cuts_outline(shape, soles, {half_size_.x, kDepth / 2 + 1})) return true;
  }
  return false;
}

bool Oracle::is_run_into(Position feet, Tick tick) const {
  for (std::size_t shape = 0; shape < outlines_.size(); ++shape) {
    if (!world_.level().shapes[shape].path) continue;
    // The box around the body's places, as the shape sees them, before and after the tick.
    const Corner before = centre_against(shape, feet, tick - 1);
    const Corner half_way = {(centre_against(shape, feet, tick).x - before.x) / 2,
                             (centre_against(shape, feet, tick).y - before.y) / 2};
    const Corner centre = before + half_way;
    const Corner half_size = half_size_ + Corner{std::abs(half_way.x), std::abs(half_way.y)};
    const std::vector<Corner>& outline = outlines_[shape];
    for (std::size_t i = 1; i < outline.size(); ++i) {
      const Corner edge = outline[i] - outline[i - 1];
      const bool wall = std::abs(edge.y) >= 6 * std::abs(edge.x);
      if (!wall && cuts_box(outline[i - 1] - centre, outline[i] - centre, half_size)) return true;
    }
  }
  return false;
}

bool Oracle::has_a_turn_near(Position feet, Tick tick) const {
  constexpr std::int64_t kRounding = 8;
  constexpr std::int64_t kNear = kMetre.raw / 4;
  for (std::size_t shape = 0; shape < outlines_.size(); ++shape) {
    const std::optional<Path>& path = world_.level().shapes[shape].path;
    if (!path) continue;
    const auto offset = [&](int ago) {
      return doubled(world_.offset(static_cast<ShapeId>(shape), tick - ago));
    };
    const Corner change = (offset(0) - offset(1)) - (offset(1) - offset(2));
    if (std::abs(change.x) <= kRounding && std::abs(change.y) <= kRounding) continue;
    const std::int64_t margin = kNear + 2 * whole_units(path->speed / world_.settings().tick_rate);
    const Corner centre = centre_against(shape, feet, tick);
    if (cuts_outline(shape, centre, half_size_ + Corner{margin, margin})) return true;
    if (world_.level().shapes[shape].geometry != Geometry::line && is_behind(shape, feet, tick, {1, 0}))
      return true;
  }
  return false;
}

std::optional<std::size_t> Oracle::one_way_between(Position from, Position to) const {
  const Corner start = doubled(from);
  const Corner end = doubled(to);
  for (std::size_t shape = 0; shape < outlines_.size(); ++shape) {
    if (!is_met(shape, ShapeKind::one_way) || world_.level().shapes[shape].geometry != Geometry::line)
      continue;
    for (std::size_t i = 1; i < outlines_[shape].size(); ++i) {
      const Corner left = outlines_[shape][i - 1];
      const Corner right = outlines_[shape][i];
      const auto is_over = [&](Corner feet) {
        return left.x < feet.x + half_size_.x && feet.x - half_size_.x < right.x;
      };
      if (left.y == right.y && start.y >= left.y && end.y < left.y && is_over(start) && is_over(end))
        return shape;
    }
  }
  return std::nullopt;
}

}  // namespace foothold::test
