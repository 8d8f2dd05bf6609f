#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "foothold/units.hpp"

namespace foothold::play {

constexpr Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }

struct Bounds {
  Point min;
  Point max;

  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
  }
  [[nodiscard]] constexpr bool overlaps(const Bounds& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }
  [[nodiscard]] constexpr Bounds grown(double by) const { return {min - Point{by, by}, max + Point{by, by}}; }
  [[nodiscard]] constexpr Bounds joined(const Bounds& other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
  }
};

/// From left to right.
struct Edge {
  Point left;
  Point right;

  [[nodiscard]] constexpr double height_at(double x) const {
    return x >= right.x ? right.y : left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x);
  }
  [[nodiscard]] constexpr Edge between(double from, double to) const {
    return {{from, height_at(from)}, {to, height_at(to)}};
  }
  [[nodiscard]] constexpr bool is_level() const { return left.y == right.y; }
};

/// The area between two edges that span the same x.
struct Trapezoid {
  Edge bottom;
  Edge top;

  /// Clockwise.
  [[nodiscard]] constexpr std::array<Point, 4> corners() const {
    return {top.left, top.right, bottom.right, bottom.left};
  }
  [[nodiscard]] constexpr Bounds bounds() const {
    return {{top.left.x, std::min(bottom.left.y, bottom.right.y)},
            {top.right.x, std::max(top.left.y, top.right.y)}};
  }
  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= top.left.x && point.x <= top.right.x && point.y >= bottom.height_at(point.x) &&
           point.y <= top.height_at(point.x);
  }
};

/// Cuts a polygon that does not cross itself, of either winding, in O(n log n).
std::vector<Trapezoid> trapezoids_of(std::span<const Point> polygon);

/// The part of a convex polygon in which `depth`, a linear function of a point, is not negative.
template <class Depth>
std::vector<Point> clipped(std::span<const Point> polygon, Depth depth) {
  std::vector<Point> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point from = polygon[i];
    const Point to = polygon[(i + 1) % polygon.size()];
    if (depth(from) >= 0) kept.push_back(from);
    if (depth(from) * depth(to) < 0)
      kept.push_back(from + (to - from) * (depth(from) / (depth(from) - depth(to))));
  }
  return kept;
}

/// The part that is within `bounds`.
std::vector<Point> clipped(std::span<const Point> polygon, const Bounds& bounds);

}  // namespace foothold::play
