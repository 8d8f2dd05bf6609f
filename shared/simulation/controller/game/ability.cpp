#include "shared/simulation/controller/game/ability.hpp"

#include "shared/simulation/controller/game/actions.hpp"

namespace foothold {

void AbilityContext::before_move() {
  if (tick < game.frozen_until) input = {.aim = input.aim};
  held = input.buttons;
  const Abilities& abilities = ControllerInternals::of(controller).abilities;
  AbilityTick handle(*this);
  if (abilities.before_move) abilities.before_move(handle);
  frozen = tick < game.frozen_until;
  if (frozen) actions().halt();
}

void AbilityContext::after_move(bool has_report) {
  moment = tick + 1;
  ground_known = has_report;
  const Abilities& abilities = ControllerInternals::of(controller).abilities;
  AbilityTick handle(*this);
  if (abilities.after_move) abilities.after_move(handle);
  if (has_report) static_cast<void>(handle.ground());
  game.held = held;
  // Back to zero, which costs nothing to send.
  if (game.frozen_until <= tick + 1) game.frozen_until = {};
}

void run_game_tick(Controller& controller, CharacterState& state, GameState& game, Input input, Tick tick,
                   StepResult& result) {
  AbilityContext context{controller, state, game, input, tick, result};
  context.before_move();
  result.ground = {};
  move_alone(ControllerInternals::of(controller), state, context.orders(), tick, result);
  context.after_move(true);
}

Tick AbilityTick::tick() const { return context_.tick; }

const World& AbilityTick::world() const { return context_.controller.world(); }

Speed AbilityTick::per_second(Length distance) const {
  return foothold::per_second(within(distance, kMetre * kMaxSpeed), world().settings().tick_rate);
}

Input& AbilityTick::input() { return context_.input; }

bool AbilityTick::pressed(int button) const {
  return button >= 0 && button < 16 && ((context_.input.buttons & ~context_.game.held) >> button & 1) != 0;
}

bool AbilityTick::pressed_jump() const { return context_.input.jump && !context_.jump_was_held; }

const CharacterState& AbilityTick::state() const { return context_.state; }

GameState& AbilityTick::game() { return context_.game; }

const GroundReport& AbilityTick::ground() {
  if (!context_.ground_known) context_.result.ground = context_.controller.report(state(), context_.moment);
  context_.ground_known = true;
  return context_.result.ground;
}

const Events& AbilityTick::events() const { return context_.result.events; }

MarkerId AbilityTick::touching(std::string_view marker) const {
  return world().marker_touching(world().body_of(state()), marker);
}

std::optional<RayHit> AbilityTick::cast_ray(Position from, Position to) const {
  return context_.controller.cast_ray(from, to, context_.moment);
}

bool AbilityTick::fits(Position feet) const {
  return is_within(feet, kMetre * kMaxCoordinate) &&
         !is_blocked(ControllerInternals::of(context_.controller).fitting(state(), context_.moment), feet);
}

bool AbilityTick::is_frozen() const { return context_.tick < context_.game.frozen_until; }

Ratio AbilityTick::gravity_scale() const { return kOne + state().extra_gravity; }

PlayerId AbilityTick::id() const { return context_.id; }

std::span<const RoomCharacter> AbilityTick::characters() const { return context_.room.characters; }

std::span<const Crate> AbilityTick::crates() const { return context_.room.crates; }

const RoomData& AbilityTick::room_data() const {
  return context_.room.data != nullptr ? *context_.room.data : kNoRoomData;
}

void AbilityTick::jump() { context_.actions().jump(context_.input.jump); }

void AbilityTick::launch(Velocity velocity) { context_.actions().launch(velocity); }

void AbilityTick::set_velocity(Velocity velocity) { context_.actions().set_velocity(velocity); }

bool AbilityTick::teleport(Position feet) {
  return context_.actions().teleport(context_.actions().fit(feet));
}

bool AbilityTick::set_spawn(Position feet) {
  return context_.actions().set_spawn(context_.actions().fit(feet));
}

bool AbilityTick::set_profile(ProfileId profile) { return context_.actions().set_profile(profile); }

void AbilityTick::respawn() { context_.actions().respawn(); }

Position AbilityTick::move_by(Position offset) { return context_.actions().move_by(offset); }

bool AbilityTick::warp_by(Position offset) { return context_.actions().warp_by(offset); }

void AbilityTick::add_wind(Velocity wind) {
  const Speed limit = CompiledWorld::of(world()).tuning.max_speed;
  const auto add = [limit](Speed& sum, Speed more) { sum = within(sum + within(more, limit), limit); };
  add(context_.wind.x, wind.x);
  add(context_.wind.y, wind.y);
}

void AbilityTick::set_gravity_scale(Ratio scale) {
  context_.state.extra_gravity = within(scale, kOne * kMaxGravityScale) - kOne;
}

void AbilityTick::emit(std::uint16_t code, std::int32_t value) {
  if (context_.emitted++ >= Events::kCapacity / 2) return;
  context_.result.events.push({.tick = tick(), .type = EventType::game, .code = code, .value = value});
}

}  // namespace foothold
