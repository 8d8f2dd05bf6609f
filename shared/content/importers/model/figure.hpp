// Outlines as editors draw them, with y down. Only +, -, * and / are used, which round alike on every
// platform.
#pragma once

#include <cstdint>
#include <vector>

#include "foothold/units.hpp"

namespace foothold::importers {

enum class Form : std::uint8_t {
  point,
  text,       ///< A rectangle that only holds words.
  rectangle,  ///< Its own top left, top right, bottom right and bottom left, however it is turned.
  curve,      ///< A polygon that stands for an ellipse or a capsule.
  polygon,
  polyline,
};

struct Figure {
  Form form = Form::point;
  std::vector<Point> points{};

  [[nodiscard]] bool can_be_shape() const { return form != Form::point && form != Form::text; }
};

struct Bounds {
  Point min;
  Point max;
};

/// Maps (0, 0), (1, 0) and (0, 1) to `origin`, `origin + across` and `origin + down`.
struct Frame {
  Point origin{};
  Point across{1, 0};
  Point down{0, 1};

  [[nodiscard]] Point operator()(Point point) const {
    return {origin.x + (across.x * point.x + down.x * point.y),
            origin.y + (across.y * point.x + down.y * point.y)};
  }
  [[nodiscard]] Figure operator()(Figure figure) const;
};

/// The share of a rectangle's height that is filled at each side, from its floor or from its ceiling.
struct Slope {
  double left = 0;
  double right = 1;
  bool ceiling = false;

  bool operator==(const Slope&) const = default;
};

/// Turns clockwise on the screen. Right angles are exact.
Frame turned(Point origin, double degrees);
/// The frame that maps the unit square to a rectangle.
Frame frame_of(const Figure& rectangle);
/// Of a figure with a point or more.
Bounds bounds_of(const Figure& figure);

/// These begin at the origin.
Figure rectangle(Point size);
/// An ellipse has radii of half its size, and a capsule of half its shorter side.
Figure rounded(Point size, Point radii);
/// In the unit square.
Figure wedge(Slope slope);

}  // namespace foothold::importers
