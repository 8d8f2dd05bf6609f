#include "foothold/controller.hpp"

#include <utility>

#include "foothold/error.hpp"
#include "shared/simulation/controller/game/ability.hpp"
#include "shared/simulation/controller/game/command.hpp"
#include "shared/simulation/controller/sensing/ray.hpp"
#include "shared/simulation/controller/sensing/report.hpp"
#include "shared/simulation/controller/tick/move.hpp"
#include "shared/simulation/controller/tick/stance.hpp"

namespace foothold {
namespace {

bool carry_out(Controller& controller, CharacterState& state, const Command& command) {
  GameState unused;
  Events ignored;
  return apply(command, controller, state, unused, ignored);
}

}  // namespace

Controller::Controller(World world, Abilities abilities, std::shared_ptr<const ShapeSwitches> switches)
    : world_(std::move(world)),
      internals_(new ControllerInternals{
          CompiledWorld::of(world_), std::move(switches), nullptr, {}, nullptr, std::move(abilities)}) {
  // An ability may turn its character upside down, and a tick must not allocate.
  const Abilities& own = internals_->abilities;
  if (own.before_move || own.after_move) static_cast<void>(internals_->world.mirrored());
}
Controller::Controller(Controller&&) noexcept = default;
Controller& Controller::operator=(Controller&&) noexcept = default;
Controller::~Controller() = default;

std::optional<CharacterState> Controller::start(Position position, Velocity velocity, Tick tick) {
  const std::optional<Position> place =
      nearest_free_place(internals_->fitting(ProfileId::standard, tick), position);
  if (!place) return std::nullopt;
  CharacterState state;
  state.spawn = *place;
  arrive(*internals_, state, *place, velocity, tick);
  return state;
}

CharacterState Controller::spawn(std::size_t index, Tick tick) {
  const std::vector<Position>& spawns = CompiledWorld::of(world_).spawns;
  if (spawns.empty()) throw InputError("spawns", "the level has no spawn point");
  CharacterState state;
  state.spawn = spawns[index % spawns.size()];
  foothold::respawn(*internals_, state, tick);
  return state;
}

StepResult Controller::step(CharacterState& state, Input input, Tick tick) {
  StepResult result;
  move_alone(*internals_, state, {input}, tick, result);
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
  return report_of(*internals_, state, tick);
}

GroundReport Controller::probe(Position position, Tick tick) {
  std::optional<CharacterState> placed = start(position, {}, tick);
  GroundReport result;
  if (!placed) return result;
  Events none;
  internals_->with(*placed, tick, tick, none, [&](Character& character) {
    const Ground ground = find_ground(character.around, character.body(), character.tuning.probe_reach);
    character.state.grounded = ground.supports();
    if (ground.supports()) character.state.position.y -= ground.distance;
    fill_report(result, character.around, ground);
  });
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
