// What flows: water, zones and belts.
#pragma once

#include <map>
#include <string>

#include "foothold/world.hpp"
#include "tools/play/window/canvas.hpp"

namespace foothold::play {

/// Of water, or of a zone by what it does.
Colour tint_of(const Shape& shape);

/// For one frame.
class TerrainPainter {
 public:
  /// `seconds` is a clock that stops during a pause.
  TerrainPainter(Canvas& canvas, const Settings& settings, double seconds);

  void water(const Trapezoid& area);
  void water_surface(const Edge& top);
  /// `offset` is how far its path has moved it.
  void zone(const Trapezoid& area, const Shape& shape, Point offset);
  /// Nothing, unless the shape's surface is a belt. `inward` is -1 for a top, and 1 for an underside.
  void belt(const Edge& edge, const Shape& shape, Point offset, double inward);

 private:
  /// Visits the points in `area` of a loose grid, which has drifted by `drift`.
  template <class Visit>
  void scatter(const Trapezoid& area, Point drift, Visit visit);
  void chevron(Point centre, Point direction, double size, Colour colour);

  Canvas& canvas_;
  const Settings& settings_;
  double seconds_;
  std::map<std::string, double> belts_;  // By the surface's name, in lower case.
  int marks_left_ = 6'000;               // So that a heap of zones cannot stall a frame.
};

}  // namespace foothold::play
