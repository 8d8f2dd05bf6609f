#include "shared/simulation/contact/triggers.hpp"

#include <algorithm>
#include <functional>

namespace foothold {
namespace {

// Beyond any server's clock, and far from overflowing.
constexpr std::int64_t kMaxPathTicks = std::int64_t{1} << 60;

bool is_touched(const Bodies& bodies, const Box& box) {
  bool touched = false;
  bodies.around(box).for_each([&](std::size_t body) { touched = touched || bodies[body].end.touches(box); });
  return touched;
}

void crumble(MachineState& state, const Triggers& triggers, std::span<const ShapeId> ridden) {
  for (const CompiledTrigger& trigger : triggers.list) {
    if (!trigger.crumble) continue;
    const CompiledCrumble& times = *trigger.crumble;
    std::int32_t& timer = state.crumbling[times.timer];
    if (timer > 0)
      timer =
          times.until && timer >= *times.until ? 0 : std::min(timer, times.until.value_or(times.after)) + 1;
  }
  for (const ShapeId shape : ridden) {
    const CompiledTrigger* trigger = find_by_shape(triggers.list, shape);
    if (trigger != nullptr && trigger->crumble && state.crumbling[trigger->crumble->timer] == 0)
      state.crumbling[trigger->crumble->timer] = 1;
  }
}

void run_clock(PathClock& clock, const MachineState& state, const CompiledWorld& world,
               std::span<const ShapeId> ridden) {
  const CompiledTrigger* trigger = find_by_shape(world.triggers.list, clock.shape);
  if (trigger == nullptr || !trigger->drives_path()) {
    ++clock.ticks;
    return;
  }
  const bool goes_on = trigger->path_while
                           ? state.pressed[*trigger->path_while]
                           : std::find(ridden.begin(), ridden.end(), clock.shape) != ridden.end();
  clock.ticks = std::clamp<std::int64_t>(clock.ticks + (goes_on ? 1 : -1), 0,
                                         world.routes[world.shape(clock.shape).route].ticks_to_end());
}

}  // namespace

MachineState machinery_at_rest(const CompiledWorld& world) {
  MachineState state;
  state.crumbling.resize(world.triggers.crumbles);
  for (const CompiledTrigger& trigger : world.triggers.list) {
    if (trigger.drives_path()) state.clocks.push_back({trigger.shape});
  }
  return state;
}

void advance(MachineState& state, const CompiledWorld& world, const Bodies& bodies,
             std::span<const ShapeId> ridden) {
  state.pressed.reset();
  for (const Plate& plate : world.triggers.plates) {
    if (is_touched(bodies, plate.box)) state.pressed[plate.signal] = true;
  }
  if (!state.crumbling.empty()) crumble(state, world.triggers, ridden);
  for (PathClock& clock : state.clocks) {
    if (!clock.stopped) run_clock(clock, state, world, ridden);
  }
  state.off = state.off_next;
}

bool is_valid(const MachineState& state, const CompiledWorld& world) {
  const auto is_shape = [&](ShapeId shape) { return static_cast<std::size_t>(shape) < world.shapes.size(); };
  const auto is_list_of_shapes = [&](const std::vector<ShapeId>& list) {
    return list.size() <= kMaxShapesOff && std::all_of(list.begin(), list.end(), is_shape) &&
           std::adjacent_find(list.begin(), list.end(), std::greater_equal<>()) == list.end();
  };
  const auto is_clock = [&](const PathClock& clock) {
    return is_shape(clock.shape) && world.shape(clock.shape).route != kNoRoute && clock.ticks >= 0 &&
           clock.ticks <= kMaxPathTicks;
  };
  const auto are_out_of_order = [](const PathClock& a, const PathClock& b) { return a.shape >= b.shape; };
  const std::vector<PathClock>& clocks = state.clocks;
  return state.crumbling.size() == world.triggers.crumbles &&
         std::all_of(state.crumbling.begin(), state.crumbling.end(),
                     [](std::int32_t timer) { return timer >= 0; }) &&
         clocks.size() <= kMaxDrivenPaths && std::all_of(clocks.begin(), clocks.end(), is_clock) &&
         std::adjacent_find(clocks.begin(), clocks.end(), are_out_of_order) == clocks.end() &&
         is_list_of_shapes(state.off) && is_list_of_shapes(state.off_next);
}

}  // namespace foothold
