#include "shared/simulation/world/outline.hpp"

#include <algorithm>
#include <string>

#include "foothold/error.hpp"
#include "shared/simulation/math/box.hpp"
#include "shared/simulation/math/fixed.hpp"
#include "shared/simulation/world/box_tree.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

constexpr std::size_t kFewEdges = 32;

int turn(Position a, Position b, Position c) {
  const std::int64_t area = cross(b - a, c - a);
  return static_cast<int>(area > 0) - static_cast<int>(area < 0);
}

/// A polygon loses a spike of no width with it; a line keeps the point where it doubles back.
bool adds_nothing(Position before, Position point, Position after, Geometry geometry) {
  return turn(before, point, after) == 0 &&
         (geometry == Geometry::polygon || box_around(before, after).contains({point, point}));
}

void append_tidily(std::vector<Position>& points, Position point, Geometry geometry) {
  while (points.size() >= 2 && adds_nothing(points[points.size() - 2], points.back(), point, geometry)) {
    points.pop_back();
  }
  if (points.empty() || points.back() != point) points.push_back(point);
}

/// For edges whose boxes touch.
bool edges_meet(Position a, Position b, Position c, Position d) {
  return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

std::string point_text(Position point) {
  const auto rounded = [](Length length) {
    return number_text(scale(length, 1'000, kMetre.raw).raw / 1'000.0);
  };
  return "(" + rounded(point.x) + ", " + rounded(point.y) + ")";
}

}  // namespace

const std::vector<Position>& OutlineMaker::make(const Shape& shape) {
  points_.clear();
  if (shape.geometry == Geometry::box) {
    if (shape.points.size() != 2) throw InputError({}, "a box has two corners");
    points_ = {to_position(shape.points[0]), to_position(shape.points[1])};
    if (points_[0].x >= points_[1].x || points_[0].y >= points_[1].y) {
      throw InputError({}, "a box is [x0, y0, x1, y1], with x0 < x1 and y0 < y1");
    }
    return points_;
  }

  for (const Point point : shape.points) append_tidily(points_, to_position(point), shape.geometry);
  if (shape.geometry == Geometry::polygon) tidy_polygon();
  if (points_.size() < 2) throw InputError({}, "a line needs two different points");
  return points_;
}

void OutlineMaker::tidy_polygon() {
  // Where the ends join, either may still be a point too many.
  std::size_t first = 0;
  while (points_.size() >= first + 3) {
    if (turn(points_[points_.size() - 2], points_.back(), points_[first]) == 0) {
      points_.pop_back();
    } else if (turn(points_.back(), points_[first], points_[first + 1]) == 0) {
      ++first;
    } else {
      break;
    }
  }
  points_.erase(points_.begin(), points_.begin() + static_cast<std::ptrdiff_t>(first));
  if (points_.size() < 3) throw InputError({}, "a polygon needs three points that are not in a line");
  refuse_crossings();

  // The leftmost corner is convex, so its turn is the winding.
  std::rotate(points_.begin(),
              std::min_element(points_.begin(), points_.end(),
                               [](Position a, Position b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }),
              points_.end());
  if (turn(points_.back(), points_[0], points_[1]) < 0) std::reverse(points_.begin() + 1, points_.end());
}

void OutlineMaker::refuse_crossings() {
  const auto count = static_cast<std::uint32_t>(points_.size());
  const auto end_of = [&](std::uint32_t edge) { return points_[(edge + 1) % count]; };
  const auto box_of = [&](std::uint32_t edge) { return box_around(points_[edge], end_of(edge)); };
  const auto check_pair = [&](std::uint32_t earlier, std::uint32_t edge) {
    if (--pairs_left_ < 0) throw InputError({}, "too many long edges lie close together; split the polygon");
    const bool neighbours = earlier + 1 == edge || (earlier == 0 && edge + 1 == count);
    if (neighbours || !box_of(earlier).touches(box_of(edge))) return;
    if (!edges_meet(points_[earlier], end_of(earlier), points_[edge], end_of(edge))) return;
    throw InputError({}, "the polygon crosses or touches itself, on its edge from " +
                             point_text(points_[edge]) + " to " + point_text(end_of(edge)));
  };

  if (count <= kFewEdges) {
    pairs_left_ += count * count / 2;  // These are cheap however they lie.
    for (std::uint32_t edge = 0; edge < count; ++edge) {
      for (std::uint32_t earlier = 0; earlier < edge; ++earlier) check_pair(earlier, edge);
    }
    return;
  }
  BoxTree earlier_edges;
  for (std::uint32_t edge = 0; edge < count; ++edge) {
    earlier_edges.query(box_of(edge), [&](std::uint32_t earlier) { check_pair(earlier, edge); });
    earlier_edges.insert(box_of(edge), edge);
  }
}

}  // namespace foothold
