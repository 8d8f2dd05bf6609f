#include "shared/simulation/world/machinery.hpp"

#include <algorithm>

namespace foothold {
namespace {

bool allows(const CompiledTrigger& trigger, const MachineState& state) {
  if (trigger.off_while && state.pressed[*trigger.off_while]) return false;
  if (trigger.on_while && !state.pressed[*trigger.on_while]) return false;
  return !trigger.crumble || state.crumbling[trigger.crumble->timer] <= trigger.crumble->after;
}

}  // namespace

Position offset_of(const CompiledWorld& world, const PathClock& clock) {
  const Route& route = world.routes[world.shape(clock.shape).route];
  const CompiledTrigger* trigger = find_by_shape(world.triggers.list, clock.shape);
  return trigger != nullptr && trigger->drives_path() ? route.offset_on_the_way(clock.ticks)
                                                      : route.offset_before({clock.ticks});
}

Machinery::Machinery(const CompiledWorld& world) {
  for (Shapes* shapes : {&before_, &after_}) {
    shapes->off.reserve(world.triggers.list.size() + kMaxShapesOff);
    shapes->driven.reserve(kMaxDrivenPaths);
  }
}

void Machinery::advance(const CompiledWorld& world, const MachineState& state, Tick tick) {
  tick_ = tick;
  std::swap(before_, after_);
  std::vector<ShapeId>& off = after_.off;
  off = state.off;
  for (const CompiledTrigger& trigger : world.triggers.list) {
    if (!allows(trigger, state)) off.push_back(trigger.shape);
  }
  if (!state.off.empty()) {
    std::sort(off.begin(), off.end());
    off.erase(std::unique(off.begin(), off.end()), off.end());
  }
  after_.driven.clear();
  for (const PathClock& clock : state.clocks) after_.driven.push_back({clock.shape, offset_of(world, clock)});
  any_appears_ = !std::includes(off.begin(), off.end(), before_.off.begin(), before_.off.end());
  is_idle_ = off.empty() && before_.off.empty() && after_.driven.empty();
}

void Machinery::restore(const CompiledWorld& world, const MachineState& state, Tick tick) {
  advance(world, state, tick);
  before_ = after_;
  any_appears_ = false;
}

bool Machinery::is_on(ShapeId shape, Tick tick) const {
  const std::vector<ShapeId>& off = tick < tick_ ? before_.off : after_.off;
  return !std::binary_search(off.begin(), off.end(), shape);
}

const Position* Machinery::offset_before(ShapeId shape, Tick tick) const {
  const Driven* driven = find_by_shape(tick <= tick_ ? before_.driven : after_.driven, shape);
  return driven == nullptr ? nullptr : &driven->offset;
}

}  // namespace foothold
