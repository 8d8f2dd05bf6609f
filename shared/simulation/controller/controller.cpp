#include "foothold/controller.hpp"

#include <utility>

#include "foothold/error.hpp"
#include "shared/simulation/controller/game/ability.hpp"
#include "shared/simulation/controller/game/command.hpp"
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/sensing/ray.hpp"
#include "shared/simulation/controller/sensing/report.hpp"
#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {
namespace {

/// Runs `change` on a new character at its spawn point, just before `tick`.
template <class Change>
CharacterState made(ControllerInternals& controller, Position spawn, Tick tick, Change change) {
  CharacterState state;
  state.position = state.spawn = spawn;
  Events ignored;
  const Surroundings around = controller.around(state, tick);
  Character character{state, around, around.tuning, {}, tick, ignored};
  change(character);
  return state;
}

bool carry_out(Controller& controller, CharacterState& state, const Command& command) {
  GameState unused;
  Events ignored;
  return apply(command, controller, state, unused, ignored);
}

}  // namespace

Controller::Controller(World world, Abilities abilities, std::shared_ptr<const ShapeSwitches> switches)
    : world_(std::move(world)),
      internals_(new ControllerInternals{
          CompiledWorld::of(world_), std::move(switches), nullptr, {}, std::move(abilities)}) {}
Controller::Controller(Controller&&) noexcept = default;
Controller& Controller::operator=(Controller&&) noexcept = default;
Controller::~Controller() = default;

std::optional<CharacterState> Controller::start(Position position, Velocity velocity, Tick tick) {
  const std::optional<Position> place =
      nearest_free_place(internals_->fitting(ProfileId::standard, tick), position);
  if (!place) return std::nullopt;
  return made(*internals_, *place, tick, [&](Character& character) { appear(character, *place, velocity); });
}

CharacterState Controller::spawn(std::size_t index, Tick tick) {
  const std::vector<Position>& spawns = CompiledWorld::of(world_).spawns;
  if (spawns.empty()) throw InputError("spawns", "the level has no spawn point");
  return made(*internals_, spawns[index % spawns.size()], tick, try_respawn);
}

StepResult Controller::step(CharacterState& state, Input input, Tick tick) {
  StepResult result;
  internals_->move(state, input, tick, false, result);
  return result;
}

StepResult Controller::step(CharacterState& state, GameState& game, Input input, Tick tick) {
  StepResult result;
  run_game_tick(*this, state, game, input, tick, result);
  return result;
}

bool Controller::teleport(CharacterState& state, Position position, Tick tick) {
  return carry_out(*this, state, {tick, Command::Kind::teleport, position});
}

void Controller::launch(CharacterState& state, Velocity velocity) {
  carry_out(*this, state, {{}, Command::Kind::launch, {}, velocity});
}

bool Controller::set_spawn(CharacterState& state, Position position, Tick tick) {
  return carry_out(*this, state, {tick, Command::Kind::set_spawn, position});
}

void Controller::respawn(CharacterState& state, Tick tick) {
  carry_out(*this, state, {tick, Command::Kind::respawn});
}

bool Controller::set_profile(CharacterState& state, ProfileId profile, Tick tick) {
  return carry_out(*this, state, {.tick = tick, .kind = Command::Kind::set_profile, .profile = profile});
}

GroundReport Controller::report(const CharacterState& state, Tick tick) {
  const Surroundings around = internals_->around(state, tick);
  GroundReport result;
  fill_report(result, around, find_ground(around, around.tuning.body_at(state.position), {}));
  return result;
}

GroundReport Controller::probe(Position position, Tick tick) {
  const std::optional<CharacterState> placed = start(position, {}, tick);
  if (!placed) return {};
  CharacterState state = *placed;
  const Surroundings around = internals_->around(state, tick);
  const Ground ground = find_ground(around, around.tuning.body_at(state.position), around.tuning.probe_reach);
  state.grounded = ground.supports();
  if (state.grounded) state.position.y -= ground.distance;
  GroundReport result;
  fill_report(result, around, ground);
  return result;
}

std::optional<RayHit> Controller::cast_ray(Position from, Position to, Tick tick) const {
  return first_solid(CompiledWorld::of(world_), internals_->switched(), from, to, tick);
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
