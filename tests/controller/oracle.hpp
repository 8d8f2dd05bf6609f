#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "foothold/world.hpp"

namespace foothold::test {

/// Exact geometry on a level's own shapes. It shares no collision code with the controller.
/// Each `tick` is the one that has just run.
class Oracle {
 public:
  explicit Oracle(World world);

  /// The index of a solid that shares area with the body.
  [[nodiscard]] std::optional<std::size_t> solid_around(Position feet, Tick tick) const;
  /// Whether the body would cut a shape's outline if it were the least bit lower.
  [[nodiscard]] bool rests_on(ShapeId shape, Position feet, Tick tick) const;
  /// Whether the feet are on, or within rounding of, any shape that could hold them up.
  [[nodiscard]] bool has_anything_under(Position feet, Tick tick) const;
  /// Whether a face that moves, and is too flat for a wall, has come into the body's place.
  [[nodiscard]] bool is_run_into(Position feet, Tick tick) const;
  /// Whether a shape near enough to have touched the body has just changed its velocity.
  [[nodiscard]] bool has_a_turn_near(Position feet, Tick tick) const;
  /// Whether a ray from the body's centre crosses a shape's outline an odd number of times.
  [[nodiscard]] bool is_behind(std::size_t shape, Position feet, Tick tick, Vector<int> ray) const;
  /// The index of a level one-way line whose top the feet crossed, with some foot over it before and after.
  [[nodiscard]] std::optional<std::size_t> one_way_between(Position from, Position to) const;

 private:
  using Corner = Vector<std::int64_t>;

  [[nodiscard]] Corner centre_against(std::size_t shape, Position feet, Tick tick) const;
  [[nodiscard]] bool cuts_outline(std::size_t shape, Corner centre, Corner half_size) const;
  [[nodiscard]] bool is_met(std::size_t shape, ShapeKind kind) const;

  // In half units, so that the body's centre is whole.
  World world_;
  Corner half_size_;
  std::vector<std::vector<Corner>> outlines_;  // A closed one repeats its first corner.
};

}  // namespace foothold::test
