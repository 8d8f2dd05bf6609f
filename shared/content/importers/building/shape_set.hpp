#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/content/importers/building/blocks.hpp"
#include "shared/content/importers/model/figure.hpp"
#include "shared/simulation/world/outline.hpp"

namespace foothold::importers {

/// From a map's pixels to the simulation's lengths. Throws an `InputError` with only a cause.
Position to_level(Point pixels, double pixels_per_metre);
/// In as few decimals as give the same position again.
Point in_few_decimals(Position position);

/// Gathers figures into shapes that a `World` accepts. It throws an `InputError` with only a cause.
class ShapeSet {
 public:
  enum class Outcome : std::uint8_t {
    added,
    hollowed,  ///< A polygon that crosses itself became its outline.
    dropped,   ///< Nothing of it can be touched.
    open,      ///< It has no inside, which water and zones need, so it is left out.
  };

  struct Triggered {
    Trigger trigger;
    std::uint32_t style;
  };

  ShapeSet(double pixels_per_metre, std::size_t max_shapes)
      : pixels_per_metre_(pixels_per_metre), max_shapes_(max_shapes) {}

  /// Numbers a shape without points.
  std::uint32_t style(const Shape& blank, const std::optional<Trigger>& trigger);
  /// The frame maps the figure to pixels. Tiles are merged, unless they crumble; an object stays the shape
  /// that its designer drew.
  Outcome add(std::uint32_t style, const Figure& figure, const Frame& frame, bool is_tile);
  std::vector<Shape> finish();
  /// After `finish`, in the order of their shapes.
  [[nodiscard]] const std::vector<Triggered>& triggered() const { return triggered_; }

 private:
  void add_block(const Block& block);
  Outcome add_polygon(std::uint32_t style);
  Outcome add_line(std::uint32_t style);
  Shape& add_shape(std::uint32_t style, Geometry geometry);
  void merge_blocks();
  void put_surfaces_first();

  double pixels_per_metre_;
  std::size_t max_shapes_;
  std::vector<Shape> styles_;
  std::map<std::uint32_t, Trigger> triggers_by_style_;
  std::map<std::string, std::uint32_t> style_numbers_;
  std::vector<Shape> shapes_;
  std::vector<Triggered> triggered_;
  std::vector<Block> blocks_;
  std::size_t points_ = 0;
  std::vector<Position> corners_;  ///< Of the shape in hand.
  OutlineMaker outlines_;
};

}  // namespace foothold::importers
