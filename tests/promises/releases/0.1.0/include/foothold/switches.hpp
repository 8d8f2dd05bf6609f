#pragma once

#include <cstddef>
#include <vector>

#include "foothold/units.hpp"

namespace foothold {

/// Which shapes are there at which tick: doors, crumbling floors. Every shape is on until it is switched.
/// Online, use `GameRoom::switch_shape`, and the server and the clients keep these themselves.
class ShapeSwitches {
 public:
  /// The shape is on, or off, during `from` and until its next switch.
  void set(ShapeId shape, bool on, Tick from);
  /// Frees the memory that only ticks before this one need.
  void forget_before(Tick tick);

  [[nodiscard]] bool is_on(ShapeId shape, Tick tick) const;
  /// Whether any shape has been switched on from exactly this tick.
  [[nodiscard]] bool any_appears(Tick tick) const;
  /// How many switches it remembers.
  [[nodiscard]] std::size_t size() const { return switches_.size(); }

 private:
  struct Switch {
    ShapeId shape;
    Tick from;
    bool on;
  };

  std::vector<Switch> switches_;   // By shape, and then by tick.
  std::vector<Tick> appearances_;  // Sorted.
};

}  // namespace foothold
