#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <vector>

#include "foothold/units.hpp"

namespace foothold {

class Machinery;
class World;

/// Which shapes are there at which tick: doors, crumbling floors. Every shape is on until it is switched.
/// Online, use `GameRoom::switch_shape`, and the server and the clients keep these themselves.
class ShapeSwitches {
 public:
  /// The shape is on, or off, during `from` and until its next switch.
  void set(ShapeId shape, bool on, Tick from);
  /// Frees the memory that only ticks before this one need. Of many shapes that are off, it keeps a bit each.
  void forget_before(Tick tick);

  /// In a room with contact its triggers count too, as they are in the room's newest tick.
  [[nodiscard]] bool is_on(ShapeId shape, Tick tick) const;
  /// The same by `set` alone.
  [[nodiscard]] bool is_set_on(ShapeId shape, Tick tick) const;
  /// As `World::offset`, but it also knows the paths that a room with contact drives, in its newest tick.
  [[nodiscard]] Position offset(const World& world, ShapeId shape, Tick tick) const;
  /// Whether any shape has been switched on from exactly this tick.
  [[nodiscard]] bool any_appears(Tick tick) const;
  /// How many switches it remembers.
  [[nodiscard]] std::size_t size() const { return settled_ + listed_; }

 private:
  friend Machinery;

  struct Switch {
    ShapeId shape;
    bool on;
    Tick from;
  };

  /// A bit for each of 64 shapes.
  struct Bits {
    std::uint64_t off = 0;     // Before its first listed switch.
    std::uint64_t listed = 0;  // It has a switch in `pages_`.
  };

  std::vector<std::vector<Switch>>
      pages_;  // One list by shape and then by tick, in parts that are not empty.
  std::vector<Bits> bits_;
  std::size_t listed_ = 0;
  std::size_t settled_ = 0;  // How many `off` bits are set.
  std::set<Tick> appearances_;
  std::shared_ptr<const Machinery> machinery_;
};

}  // namespace foothold
