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
/// In a level, and in a room at one time.
inline constexpr std::size_t kMaxCrates = 128;
/// Shapes that have one.
inline constexpr std::size_t kMaxTriggers = 4'096;
/// Markers that triggers name.
inline constexpr std::size_t kMaxPlates = 256;
/// Paths that have a `while`, or that a `RoomTick` has stopped at some time.
inline constexpr std::size_t kMaxDrivenPaths = 256;

/// Water and zones stop nothing, and act on a character whose centre is inside. They cannot be lines.
enum class ShapeKind : std::uint8_t { solid, one_way, ladder, hazard, water, zone };

/// No gravity scale, of a zone or of a character's own, is further from zero.
inline constexpr int kMaxGravityScale = 10;

enum class Geometry : std::uint8_t {
  box,      ///< Two points: the lower left corner and the upper right.
  polygon,  ///< Three points or more, in either winding. It may be concave, but not cross or touch itself.
  line,     ///< Two points or more, joined in order.
};

/// A shape on a path goes to and fro along the offsets at constant speed, from the first.
struct Path {
  std::vector<Point> offsets;
  double speed = 0;   ///< 0 to 300 m/s.
  bool loop = false;  ///< From the last offset it goes straight on to the first.
  double wait = 0;    ///< 0 to 3,600 s at each offset, the first included.
  double phase = 0;   ///< 0 to 3,600 s: it starts this far into its cycle.
};

struct Shape {
  ShapeKind kind = ShapeKind::solid;
  Geometry geometry = Geometry::box;
  std::vector<Point> points{};
  std::string surface{};  ///< Empty: the first of `Settings::surfaces`.
  int layer = 0;          ///< 0 to 15.
  bool droppable = true;  ///< For a one-way platform or a ladder's top.
  std::optional<Path> path{};
  // Only of a zone:
  Point wind{};                     ///< -300 to 300 m/s, added to a character's move. Winds add up.
  std::optional<double> gravity{};  ///< -10 to 10, x gravity. Of several, the last shape's counts.
};

/// A named point (`min == max`) or area for the game. The controller ignores it.
struct Marker {
  std::string name;
  Point min{};
  Point max{};
  std::map<std::string, std::string> properties{};
};

enum class ObjectKind : std::uint8_t { crate, projectile };

/// An entry of the file's `objects`.
struct LevelObject {
  ObjectKind kind = ObjectKind::crate;  ///< A level has only crates.
  Point min{};                          ///< The corners of its box, which is 0.05 to 20 m each way.
  Point max{};
  int pushers = 1;  ///< 1 to 64: how many must shove it together.
};

/// In seconds, each 0 to 3,600.
struct Crumble {
  double after = 0;              ///< From being stood on until it goes...
  std::optional<double> back{};  ///< ...and from then until it returns. Empty: never.
};

/// As `Trigger::path_while`: while something stands on the shape.
inline constexpr const char* kRidden = "@ridden";

/// What makes a shape come, go or move. In a file these are keys of the shape. Each name is a marker's, which
/// is pressed while a living character or a crate touches it; an empty one is not used.
struct Trigger {
  ShapeId shape = ShapeId::none;  ///< No other trigger has the same.
  std::string off_while{};
  std::string on_while{};
  std::string path_while{};  ///< The shape goes towards its path's end while pressed, and otherwise back.
  std::optional<Crumble> crumble{};
};

struct Level {
  std::vector<Point> spawns{};  ///< Where the centre of a character's feet starts.
  std::vector<Shape> shapes{};
  std::vector<Marker> markers{};
  // These two need `contact.enabled`.
  std::vector<LevelObject> objects{};
  std::vector<Trigger> triggers{};
};

}  // namespace foothold
