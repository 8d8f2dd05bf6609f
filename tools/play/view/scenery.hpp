#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "foothold/world.hpp"
#include "tools/play/view/colour.hpp"
#include "tools/play/view/geometry.hpp"

class b2DynamicTree;

namespace foothold::play {

/// A part of a shape that is simple to draw.
struct Patch {
  Trapezoid area;  ///< At the shape's place in the level. For a line, both edges are the same.
  ShapeId shape;
  Colour colour;
  bool is_line = false;
  const Trigger* trigger = nullptr;
  /// The stretches of its top, from the left, that no still shape of its own kind covers.
  std::vector<Edge> open_top{};
  /// The open stretches of a solid's bottom that a zone can make a character stand on.
  std::vector<Edge> walked_bottom{};
  bool resting = false;   ///< Its top slopes, and such shapes cover all of its bottom.
  bool examined = false;  ///< Those three are worked out when it first comes into view.
};

/// A marker that a trigger names.
struct Plate {
  Bounds area;
  Colour colour;
};

/// A level as patches, so that a frame costs what is in view, and not what is in the level.
class Scenery {
 public:
  explicit Scenery(const World& world);
  ~Scenery();

  /// Those that touch `view`, or whose path does, in the level's order. They last until the next call.
  const std::vector<const Patch*>& within(const Bounds& view);
  [[nodiscard]] const std::vector<Plate>& plates() const { return plates_; }
  /// That of the plates which work it. Empty if none does.
  [[nodiscard]] std::optional<Colour> colour_of(const Trigger& trigger) const;
  /// Around the spawn points, and all shapes but zones.
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }

 private:
  void add(const Shape& shape, Patch patch);
  void index();
  void find_plates();
  void examine(Patch& patch) const;
  [[nodiscard]] std::vector<Edge> uncovered(const Edge& edge, double beyond, const Shape& shape) const;
  [[nodiscard]] std::vector<Edge> walked_parts(const Patch& patch) const;
  [[nodiscard]] const Shape& shape_of(const Patch& patch) const;

  World world_;
  std::vector<Patch> patches_;
  std::vector<Plate> plates_;
  std::map<std::string, Colour> plate_colours_;
  std::unique_ptr<b2DynamicTree> tree_;
  std::vector<const Patch*> found_;
  Bounds bounds_;
  bool inverts_ = false;  // Some zone turns gravity over.
};

}  // namespace foothold::play
