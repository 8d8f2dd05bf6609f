// A level as plain data, in metres. The members are the keys of the level file; a `World` checks them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "foothold/units.hpp"

namespace foothold {

inline constexpr std::size_t kMaxShapes = 2'000'000;
inline constexpr std::size_t kMaxPointsPerShape = 100'000;
/// Over all shapes and paths.
inline constexpr std::size_t kMaxPoints = 10'000'000;
inline constexpr std::size_t kMaxSpawns = 4'096;
inline constexpr std::size_t kMaxMarkers = 100'000;

enum class ShapeKind : std::uint8_t { solid, one_way, ladder, hazard };

enum class Geometry : std::uint8_t {
  box,      ///< Two points: the lower left corner and the upper right.
  polygon,  ///< Three points or more, in either winding. It may be concave, but not cross or touch itself.
  line,     ///< Two points or more, joined in order.
};

/// A shape on a path goes to and fro along the offsets at constant speed, from the first.
struct Path {
  std::vector<Point> offsets;
  double speed = 0;  ///< 0 to 300 m/s.
};

struct Shape {
  ShapeKind kind = ShapeKind::solid;
  Geometry geometry = Geometry::box;
  std::vector<Point> points{};
  std::string surface{};  ///< Empty: the first of `Settings::surfaces`.
  int layer = 0;          ///< 0 to 15.
  bool droppable = true;  ///< For a one-way platform or a ladder's top.
  std::optional<Path> path{};
};

/// A named point (`min == max`) or area for the game. The controller ignores it.
struct Marker {
  std::string name;
  Point min{};
  Point max{};
  std::map<std::string, std::string> properties{};
};

struct Level {
  std::vector<Point> spawns{};  ///< Where the centre of a character's feet starts.
  std::vector<Shape> shapes{};
  std::vector<Marker> markers{};
};

}  // namespace foothold
