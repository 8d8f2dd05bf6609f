#include "shared/simulation/contact/triggers.hpp"

#include <algorithm>
#include <bitset>
#include <functional>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

// Beyond any server's clock, and far from overflowing.
constexpr std::int64_t kMaxPathTicks = std::int64_t{1} << 60;

bool is_touched(const Bodies& bodies, const Box& box) {
  bool touched = false;
  bodies.around(box).for_each([&](std::size_t body) { touched = touched || bodies[body].end.touches(box); });
  return touched;
}

/// By a trigger's place in the list.
using Ridden = std::bitset<kMaxTriggers>;

/// A body stands on every shape that its soles touch, though only one is its support.
Ridden find_ridden(const CompiledWorld& world, const Bodies& bodies, const ShapeSwitches& switches,
                   Tick tick) {
  const std::vector<CompiledTrigger>& triggers = world.triggers.list;
  Ridden ridden;
  bodies.all().for_each([&](std::size_t index) {
    if (!bodies[index].grounded) return;
    const Box& body = bodies[index].end;
    const bool upside_down = bodies[index].upside_down;
    const Length level = upside_down ? body.max.y : body.min.y;
    const Box soles{{body.min.x + kUnit, level}, {body.max.x - kUnit, level}};
    world.for_each_piece(soles, [&](const Piece& piece) {
      const CompiledTrigger* trigger = find_by_shape(triggers, piece.shape);
      if (trigger == nullptr || !is_any(piece.role, upside_down ? Role::solid : kObstacles) ||
          !switches.is_on(piece.shape, tick - 1))
        return;
      const Piece placed = piece.moved(world.offset_before(piece, tick, &switches));
      if (placed.box.touches(soles) && gap_to<Axis::y>(placed, body, upside_down ? 1 : -1) == Length{})
        ridden.set(static_cast<std::size_t>(trigger - triggers.data()));
    });
  });
  return ridden;
}

void crumble(MachineState& state, const Triggers& triggers, const Ridden& ridden) {
  for (std::size_t index = 0; index < triggers.list.size(); ++index) {
    const std::optional<CompiledCrumble>& times = triggers.list[index].crumble;
    if (!times) continue;
    std::int32_t& timer = state.crumbling[times->timer];
    if (timer == 0) {
      timer = ridden[index] ? 1 : 0;
    } else {
      timer = times->until && timer >= *times->until
                  ? 0
                  : std::min(timer, times->until.value_or(times->after)) + 1;
    }
  }
}

void run_clock(PathClock& clock, const MachineState& state, const CompiledWorld& world,
               const Ridden& ridden) {
  const CompiledTrigger* trigger = find_by_shape(world.triggers.list, clock.shape);
  if (trigger == nullptr || !trigger->drives_path()) {
    ++clock.ticks;
    return;
  }
  const bool goes_on = trigger->path_while
                           ? state.pressed[*trigger->path_while]
                           : ridden[static_cast<std::size_t>(trigger - world.triggers.list.data())];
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
             const ShapeSwitches& switches, Tick tick) {
  const Ridden ridden =
      world.triggers.any_feels_riders ? find_ridden(world, bodies, switches, tick) : Ridden{};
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
