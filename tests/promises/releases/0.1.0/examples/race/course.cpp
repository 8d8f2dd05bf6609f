#include "course.hpp"

#include <foothold/files.hpp>

namespace race {

foothold::World course() {
  constexpr std::string_view kText = R"({
    "spawns": [[0, 0], [-1, 0], [-2, 0], [-3, 0]],
    "shapes": [
      {"kind": "solid", "box": [6, 0, 6.5, 4], "surface": "metal"},  // The door.
      {"kind": "solid", "box": [6, 4, 6.5, 12]},
      {"kind": "solid", "box": [-6, -1, 14, 0], "surface": "grass"},
      {"kind": "solid", "box": [16, -1, 26, 0]},
      {"kind": "solid", "box": [28, -1, 42, 0], "surface": "wood"},
      {"kind": "solid", "box": [45, -1, 54, 0], "surface": "grass"},
      {"kind": "solid", "box": [-7, -1, -6, 12]},
      {"kind": "solid", "box": [54, -1, 55, 12]},
      {"kind": "solid", "box": [-7, 12, 55, 13]},
      {"kind": "hazard", "box": [-7, -5, 55, -4]}],
    "markers": [
      {"name": "checkpoint", "box": [9, 0, 10, 12], "properties": {"order": 1}},
      {"name": "checkpoint", "box": [32, 0, 33, 12], "properties": {"order": 2}},
      {"name": "finish", "box": [50, 0, 54, 12], "properties": {"order": 3}},
      {"name": "guard", "point": [21, 0]},
      {"name": "crate", "point": [36, 0.5]},
      {"name": "crate", "point": [38, 0.5]}]
  })";
  return foothold::World(foothold::parse_level(kText, "the course"));
}

}  // namespace race
