#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "foothold/switches.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/simulation/world/machine_state.hpp"

namespace foothold {

/// What a room's `MachineState` makes of its shapes, just before and just after its newest tick. Any earlier
/// tick counts as the first of those, and any later one as the second. Controllers reach it through their
/// `ShapeSwitches`. Only its constructor allocates.
class Machinery {
 public:
  /// Null in a room without contact.
  static const Machinery* of(const ShapeSwitches& switches) { return switches.machinery_.get(); }
  static void attach(std::shared_ptr<const Machinery> machinery, ShapeSwitches& switches) {
    switches.machinery_ = std::move(machinery);
  }

  explicit Machinery(const CompiledWorld& world);

  /// Goes on to the next tick, during which `state` holds.
  void advance(const CompiledWorld& world, const MachineState& state, Tick tick);
  /// Goes to just after any tick, as if nothing had changed during it.
  void restore(const CompiledWorld& world, const MachineState& state, Tick tick);

  /// Whether it leaves every shape as the level has it.
  [[nodiscard]] bool is_idle() const { return is_idle_; }
  [[nodiscard]] bool is_on(ShapeId shape, Tick tick) const;
  [[nodiscard]] bool any_appears(Tick tick) const { return any_appears_ && tick == tick_; }
  /// Null for a shape whose path simply follows the tick.
  [[nodiscard]] const Position* offset_before(ShapeId shape, Tick tick) const;

 private:
  struct Driven {
    ShapeId shape;
    Position offset;
  };

  /// Both lists are sorted by shape.
  struct Shapes {
    std::vector<ShapeId> off;
    std::vector<Driven> driven;
  };

  Tick tick_;
  Shapes before_;
  Shapes after_;
  bool any_appears_ = false;
  bool is_idle_ = true;
};

/// Where a driven path has its shape.
Position offset_of(const CompiledWorld& world, const PathClock& clock);

}  // namespace foothold
