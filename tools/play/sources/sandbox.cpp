#include "tools/play/sources/sandbox.hpp"

#include "shared/simulation/world/free_place.hpp"
#include "tools/play/sources/blend.hpp"

namespace foothold::play {
namespace {

constexpr Length kLiftStep = kMetre / 4;
constexpr Length kMaxLift = kMetre * 3;

/// Whether a state means the same under both.
bool is_compatible(const Settings& a, const Settings& b) {
  return a.tick_rate == b.tick_rate && a.body.width == b.body.width && a.body.height == b.body.height &&
         a.body.layers == b.body.layers && a.slope.max_angle == b.slope.max_angle &&
         a.wall.enabled == b.wall.enabled && a.dash.enabled == b.dash.enabled &&
         a.contact.enabled == b.contact.enabled && a.contact.heads == b.contact.heads &&
         a.contact.sides == b.contact.sides && a.crouch.enabled == b.crouch.enabled &&
         a.crouch.height == b.crouch.height;
}

/// Gives it the body that it has in `next`. Upside down, its upper edge stays where it is.
void refit(CharacterState& state, const World& old, const World& next) {
  const Length top = old.body_of(state).max.y;
  if (!next.settings().crouch.enabled) state.crouched = 0;
  if (state.upside_down != 0) state.position.y += top - next.body_of(state).max.y;
}

/// A teleport needs room to stand. This puts a new character where `old` crouches, if that body fits.
bool crouch_as(const CharacterState& old, CharacterState& state, Controller& controller, Tick tick) {
  const CompiledWorld& world = CompiledWorld::of(controller.world());
  if (old.crouched == 0 || state.mode == Mode::dead ||
      is_blocked({world, world.tuning_of(old), tick}, old.position))
    return false;
  state.position = old.position;
  state.facing = old.facing;
  state.crouched = 1;
  state.in_water = old.in_water;
  state.upside_down = old.upside_down;
  controller.launch(state, old.velocity);
  return true;
}

Speed at_rate(Speed speed, int old_rate, int new_rate) {
  return {static_cast<std::int32_t>(std::int64_t{speed.raw} * old_rate / new_rate)};
}

PlayerId id_of_pawn(std::size_t pawn) { return PlayerId{pawn + 1}; }

Input with_presses(Input input, Input presses) {
  input.jump = input.jump || presses.jump;
  input.dash = input.dash || presses.dash;
  return input;
}

}  // namespace

Sandbox::Sandbox(const World& world, const Setup& setup)
    : world_(world), players_(setup.players), autoplay_(setup.autoplay) {
  Controller controller(world);
  std::vector<FullState> states;
  for (int index = 0; index < setup.characters(); ++index) {
    states.push_back({controller.spawn(index)});
    bots_.emplace_back(index, BotProfile::standard);
  }
  start(states, Tick{-1});
}

std::vector<FullState> Sandbox::states() const {
  std::vector<FullState> all;
  all.reserve(bots_.size());
  while (all.size() < bots_.size()) all.push_back(timeline_->pawn(all.size()).state);
  return all;
}

void Sandbox::change_world(const World& world, bool same_level) {
  const bool keep_states = same_level && is_compatible(world_.settings(), world.settings());
  const int old_rate = world_.settings().tick_rate;
  const int new_rate = world.settings().tick_rate;
  const World old = std::exchange(world_, world);
  std::vector<FullState> kept = states();
  if (keep_states && !has_contact()) return start(kept, tick());
  if (keep_states && is_valid(timeline_->keyframe(tick()), world_))
    return start(kept, tick(), &timeline_->room());

  for (FullState& state : kept) {
    refit(state.character, old, world_);
    Velocity& velocity = state.character.velocity;
    velocity = {at_rate(velocity.x, old_rate, new_rate), at_rate(velocity.y, old_rate, new_rate)};
  }
  // The same moment, so that the platforms stay where they are.
  settle(std::move(kept), Tick{(tick().count + 1) * new_rate / old_rate} - 1);
}

void Sandbox::resume_from(std::span<const PlayerView> players, Tick tick) {
  std::vector<FullState> kept = states();
  for (const PlayerView& player : players) {
    const std::size_t index = static_cast<std::size_t>(player.id) - 1;
    if (index < kept.size()) kept[index].character = player.state;
  }
  settle(std::move(kept), tick);
}

void Sandbox::settle(std::vector<FullState> states, Tick tick) {
  Controller controller(world_);
  for (std::size_t index = 0; index < states.size(); ++index) {
    CharacterState& state = states[index].character;
    const CharacterState old = state;
    CharacterState fresh = controller.spawn(index, tick + 1);
    if (crouch_as(old, fresh, controller, tick + 1)) {
      state = fresh;
      continue;
    }
    bool placed = false;
    for (Length lift; !placed && lift <= kMaxLift; lift += kLiftStep) {
      placed = controller.teleport(state, old.position + Position{{}, old.upside_down != 0 ? -lift : lift},
                                   tick + 1);
    }
    if (!placed) state = fresh;
    if (placed && !state.grounded) controller.launch(state, old.velocity);
    state.spawn = fresh.spawn;
  }
  start(states, tick);
}

void Sandbox::start(const std::vector<FullState>& states, Tick tick, const RoomState* room) {
  constexpr int kTicksKept = 2;
  const Abilities none;
  switches_ = std::make_shared<ShapeSwitches>();
  const Environment environment{world_, none, switches_, false};
  if (has_contact()) {
    Keyframe keyframe = opening_keyframe(environment, tick, states.size(), 1);
    keyframe.states = states;
    if (room != nullptr) keyframe.room = *room;
    for (std::size_t pawn = 0; pawn < states.size(); ++pawn) keyframe.room.players[pawn] = id_of_pawn(pawn);
    timeline_ = std::make_unique<Timeline>(environment, keyframe, kTicksKept);
  } else {
    timeline_ = std::make_unique<Timeline>(environment, tick, states, kTicksKept);
  }
  drawn_from_.clear();
  for (const FullState& state : states) drawn_from_.push_back(to_metres(state.character.position));
  objects_.clear();
  track_objects();
}

void Sandbox::advance(double ticks, const Inputs& inputs, bool exact, Scene& scene) {
  scene.events.clear();
  // A press must reach a tick, even if it is over before the next one.
  presses_ = {with_presses(inputs[0], presses_[0]), with_presses(inputs[1], presses_[1])};
  for (phase_ += ticks; phase_ >= 1; phase_ -= 1) {
    step({with_presses(inputs[0], presses_[0]), with_presses(inputs[1], presses_[1])}, scene.events);
    presses_ = {};
  }

  shown_share_ = exact ? 1 : phase_;
  scene.players.clear();
  for (std::size_t index = 0; index < bots_.size(); ++index) {
    const Pawn& pawn = timeline_->pawn(index);
    const Position feet = pawn.state.character.position;
    scene.players.push_back({id_of_pawn(index), between(drawn_from_[index], to_metres(feet), shown_share_),
                             tick(), pawn.state.character, pawn.result.ground, true});
  }
  scene.objects = objects_.at(shown_share_);
  scene.world = world_;
  scene.switches = switches_;
  scene.self = id_of_pawn(0);
  if (players_ > 1) scene.second = id_of_pawn(1);
}

void Sandbox::step(const Inputs& held, std::vector<ClientEvent>& events) {
  std::vector<Input> inputs(bots_.size());
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const bool is_bot = index >= players_ || (index == 0 && autoplay_);
    inputs[index] = is_bot ? bots_[index].next() : held[index];
  }
  const std::vector<FullState> before = states();
  timeline_->advance(inputs);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const Pawn& pawn = timeline_->pawn(index);
    drawn_from_[index] =
        start_of_blend(world_, before[index].character, pawn.state.character, pawn.result.events);
    for (const Event& event : pawn.result.events)
      events.push_back({ClientEvent::Kind::happened, id_of_pawn(index), event});
  }
  track_objects();
}

void Sandbox::track_objects() {
  // Only a game's own code makes projectiles.
  if (has_contact()) objects_.add_tick(timeline_->room().crates, {}, world_.settings().tick_rate);
}

Point Sandbox::draw_offset(ShapeId shape) const {
  return offset_between_ticks(world_, *switches_, shape, tick(), shown_share_);
}

}  // namespace foothold::play
