#include "foothold/controller.hpp"

#include <algorithm>
#include <utility>

#include "foothold/error.hpp"
#include "shared/controller/modes/modes.hpp"
#include "shared/controller/sensing/report.hpp"
#include "shared/controller/tick.hpp"
#include "shared/world/free_place.hpp"

namespace foothold {
namespace {

/// Runs `change` on a character between ticks, just before `tick`.
template <class Change>
auto between_ticks(const World& world, CandidateCache& cache, CharacterState& state, Tick tick,
                   Change change) {
  Events ignored;
  const Surroundings around(world.compiled(), cache, state, tick);
  Character character{state, around, around.tuning, {}, tick, ignored};
  return change(character);
}

std::int8_t clamped(std::int8_t axis) { return std::clamp<std::int8_t>(axis, -kFullAxis, kFullAxis); }

}  // namespace

Controller::Controller(World world) : world_(std::move(world)), cache_(std::make_unique<CandidateCache>()) {}
Controller::Controller(Controller&&) noexcept = default;
Controller& Controller::operator=(Controller&&) noexcept = default;
Controller::~Controller() = default;

std::optional<CharacterState> Controller::start(Position position, Velocity velocity, Tick tick) {
  const std::optional<Position> place = is_within(position, kMetre * kMaxCoordinate)
                                            ? nearest_free_place(world_.compiled(), position, tick)
                                            : std::nullopt;
  if (!place) return std::nullopt;
  CharacterState state;
  state.spawn = *place;
  between_ticks(world_, *cache_, state, tick,
                [&](Character& character) { appear(character, *place, velocity); });
  return state;
}

CharacterState Controller::spawn(std::size_t index, Tick tick) {
  const std::vector<Position>& spawns = world_.compiled().spawns;
  if (spawns.empty()) throw InputError("spawns", "the level has no spawn point");
  CharacterState state;
  state.spawn = spawns[index % spawns.size()];
  between_ticks(world_, *cache_, state, tick, try_respawn);
  return state;
}

StepResult Controller::step(CharacterState& state, Input input, Tick tick) {
  const CompiledWorld& world = world_.compiled();
  cache_->cover(world, likely_reach(state, world.tuning));
  const Surroundings around(world, *cache_, state, tick + 1);
  StepResult result;
  Character character{state, around, world.tuning, input, tick, result.events};
  character.input.x = clamped(input.x);
  character.input.y = clamped(input.y);
  run_tick(character);
  fill_report(result.ground, around, character.ground);
  return result;
}

bool Controller::teleport(CharacterState& state, Position position, Tick tick) {
  std::optional<CharacterState> moved = start(position, {}, tick);
  if (!moved) return false;
  moved->spawn = state.spawn;
  moved->facing = state.facing;
  moved->held = state.held;
  state = *moved;
  return true;
}

void Controller::launch(CharacterState& state, Velocity velocity) {
  if (state.mode == Mode::dead) return;
  between_ticks(world_, *cache_, state, {}, [&](Character& character) {
    character.take_off(velocity.y);
    state.velocity.x = within(velocity.x, character.tuning.max_speed);
  });
}

GroundReport Controller::report(const CharacterState& state, Tick tick) {
  const CompiledWorld& world = world_.compiled();
  cache_->cover(world, likely_reach(state, world.tuning));
  const Surroundings around(world, *cache_, state, tick);
  GroundReport result;
  fill_report(result, around, find_ground(around, world.tuning.body_at(state.position), {}));
  return result;
}

GroundReport Controller::probe(Position position, Tick tick) {
  const std::optional<CharacterState> placed = start(position, {}, tick);
  if (!placed) return {};
  CharacterState state = *placed;
  const Surroundings around(world_.compiled(), *cache_, state, tick);
  const Ground ground = find_ground(around, around.tuning.body_at(state.position), around.tuning.probe_reach);
  state.grounded = ground.supports();
  if (state.grounded) state.position.y -= ground.distance;
  GroundReport result;
  fill_report(result, around, ground);
  return result;
}

std::optional<Landing> Controller::predict_fall(CharacterState state, Input input, Tick tick, int max_ticks) {
  for (const Tick end = tick + max_ticks; tick < end; ++tick) {
    const StepResult result = step(state, input, tick);
    if (result.events.contains(EventType::hazard) || result.events.contains(EventType::crushed)) break;
    for (const Event& event : result.events) {
      if (event.type == EventType::landed) return Landing{tick, state.position, event.surface, event.speed};
    }
  }
  return std::nullopt;
}

}  // namespace foothold
