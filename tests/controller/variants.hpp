// One situation at several tick rates, as drawn and mirrored.
#pragma once

#include <cmath>
#include <string>
#include <utility>

#include "tests/controller/scene.hpp"

namespace foothold::test {

struct Variant {
  int rate;
  int side;  ///< 1 as drawn, -1 mirrored.

  [[nodiscard]] Scene scene(std::vector<Shape> shapes, Point feet, Settings settings = {},
                            Point velocity = {}) const {
    for (Shape& shape : shapes) {
      for (Point& point : shape.points) point.x *= side;
      if (shape.geometry == Geometry::box && side < 0) std::swap(shape.points[0].x, shape.points[1].x);
      if (!shape.path) continue;
      for (Point& offset : shape.path->offsets) offset.x *= side;
    }
    settings.tick_rate = rate;
    Scene made(std::move(shapes), {feet.x * side, feet.y}, settings, {velocity.x * side, velocity.y});
    made.state.facing = static_cast<std::int8_t>(side);
    return made;
  }

  [[nodiscard]] int ticks(double seconds) const { return static_cast<int>(std::lround(seconds * rate)); }
  /// These are as the situation is drawn.
  [[nodiscard]] Input right() const { return side > 0 ? kRight : kLeft; }
  [[nodiscard]] Input left() const { return side > 0 ? kLeft : kRight; }
  [[nodiscard]] double x(const Scene& played) const { return played.x() * side; }
};

template <class Check>
void in_every_variant(Check check) {
  for (const int rate : {20, 30, 60, 144, 240}) {
    for (const int side : {1, -1}) {
      SCOPED_TRACE(std::to_string(rate) + (side > 0 ? " Hz" : " Hz, mirrored"));
      check(Variant{rate, side});
    }
  }
}

}  // namespace foothold::test
