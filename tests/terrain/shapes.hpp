#pragma once

#include <string>
#include <utility>

#include "foothold/error.hpp"
#include "tests/controller/scene.hpp"

namespace foothold::test {

inline Shape water(double x0, double y0, double x1, double y1) {
  return block(x0, y0, x1, y1, ShapeKind::water);
}

inline Shape windy(Shape shape, Point wind) {
  shape.kind = ShapeKind::zone;
  shape.wind = wind;
  return shape;
}

inline Shape weighted(Shape shape, double gravity) {
  shape.kind = ShapeKind::zone;
  shape.gravity = gravity;
  return shape;
}

inline Shape everywhere() { return block(-90, -90, 90, 90); }

inline Shape made_of(Shape shape, const char* surface) {
  shape.surface = surface;
  return shape;
}

/// `east` and `west` go at 3 m/s, and `torrent` west at 10.
inline Settings with_belts(Settings settings = {}) {
  for (const auto& [name, speed] : {std::pair("east", 3), {"west", -3}, {"torrent", -10}})
    settings.surfaces.push_back({.name = name, .belt = static_cast<double>(speed)});
  return settings;
}

inline Settings with_crouch(Settings settings = {}) {
  settings.crouch.enabled = true;
  return settings;
}

/// The place that a world is refused at, or else "accepted".
inline std::string refusal_of(const Level& level, const Settings& settings = {}) {
  try {
    static_cast<void>(World(level, settings));
  } catch (const InputError& error) {
    return error.place();
  }
  return "accepted";
}

}  // namespace foothold::test
