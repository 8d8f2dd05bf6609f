#include "shared/simulation/controller/tick/stance.hpp"

#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/world/medium.hpp"

namespace foothold {
namespace {

bool falls_upward(const ControllerInternals& controller, const CharacterState& state, Position feet,
                  Tick moment) {
  const CompiledWorld& world = controller.world;
  const bool is_reversed =
      world.regions.any_reverses_gravity &&
      medium_at(world, controller.switched(), world.tuning_of(state).centre_at(feet), moment).gravity <
          Ratio{};
  return is_reversed != (state.extra_gravity < -kOne);
}

/// It lets go of all that depended on which way was down.
void turn_round(ControllerInternals& controller, CharacterState& state, Tick tick, Events& events) {
  controller.with(state, tick + 1, tick, events, [&](Character& character) {
    if (state.support != PieceId::none)
      character.ride = character.around.travel(character.around.world.piece(state.support), tick);
    character.let_go();
  });
  state.upside_down ^= 1;
  state.drop_ticks = 0;
  state.drop_from = {};
  state.drop_shape = ShapeId::none;
  state.flags &= kRightFootNext | kDashSpent;
  if (state.mode != Mode::dash && state.mode != Mode::swim) state.mode = Mode::fall;
}

bool has_room_to_stand(ControllerInternals& controller, CharacterState& state, Length growth, Tick tick) {
  Events none;
  bool has_room = false;
  controller.with(state, tick, tick, none, [&](const Character& character) {
    has_room = room_overhead(character.around, character.body(), growth) == growth;
  });
  return has_room;
}

void crouch_or_stand(ControllerInternals& controller, CharacterState& state, Input input, Tick tick) {
  const CompiledWorld& world = controller.world;
  const Tuning& standing = world.tuning_of(state.profile);
  const bool holds_down = standing.crouches && as_felt(state, input).y <= -kFullAxis / 2;
  const bool crouches =
      holds_down && (state.crouched != 0 ? state.mode != Mode::climb : state.grounded && state.in_water == 0);
  if (crouches == (state.crouched != 0)) return;
  const Length height = world.tuning_of(state).height;
  if (!crouches && !has_room_to_stand(controller, state, standing.height - height, tick)) return;
  state.crouched = crouches ? 1 : 0;
  // Its feet stay where they are.
  if (state.upside_down != 0) state.position.y += height - world.tuning_of(state).height;
}

void stand_at(const ControllerInternals& controller, CharacterState& state, Position feet, Tick moment) {
  state.position = feet;
  state.crouched = 0;
  state.upside_down = falls_upward(controller, state, feet, moment) ? 1 : 0;
}

}  // namespace

void take_stance(ControllerInternals& controller, CharacterState& state, Input input, Tick tick,
                 Events& events) {
  if (falls_upward(controller, state, state.position, tick + 1) != (state.upside_down != 0))
    turn_round(controller, state, tick, events);
  crouch_or_stand(controller, state, input, tick);
}

bool respawn(ControllerInternals& controller, CharacterState& state, Tick moment) {
  stand_at(controller, state, state.spawn, moment);
  Events none;
  bool is_back = false;
  controller.with(state, moment, moment, none,
                  [&](Character& character) { is_back = try_respawn(character); });
  return is_back;
}

void arrive(ControllerInternals& controller, CharacterState& state, Position feet, Velocity velocity,
            Tick moment) {
  stand_at(controller, state, feet, moment);
  Events none;
  controller.with(state, moment, moment, none,
                  [&](Character& character) { appear(character, state.position, as_felt(state, velocity)); });
}

}  // namespace foothold
