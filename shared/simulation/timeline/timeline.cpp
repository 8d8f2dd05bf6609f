#include "shared/simulation/timeline/timeline.hpp"

#include <algorithm>
#include <bit>

#include "shared/simulation/contact/triggers.hpp"
#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {

namespace {

/// With no pawn present, and the crates waiting to start.
Keyframe empty_room(const Environment& environment, Tick tick, std::size_t pawns) {
  const CompiledWorld& world = CompiledWorld::of(environment.world);
  Keyframe keyframe{tick, std::vector<FullState>(pawns), std::vector<Input>(pawns)};
  RoomState& room = keyframe.room;
  room.players.resize(pawns, PlayerId::none);
  room.crates = world.crates;
  for (Crate& crate : room.crates) crate.waiting = true;
  room.machinery = machinery_at_rest(world);
  room.data.resize(environment.abilities.room_tick ? 1 : 0);
  return keyframe;
}

}  // namespace

Timeline::Timeline(Environment environment, Tick tick, std::size_t pawns, int ticks_kept)
    : island_{tick, environment.has_game || has_any(environment.abilities)},
      has_game_(environment.has_game),
      oldest_(tick),
      mask_(std::bit_ceil(static_cast<std::size_t>(ticks_kept)) - 1),
      frames_((mask_ + 1) * pawns),
      games_(island_.has_game_state ? frames_.size() : 0),
      inputs_(pawns) {
  if (environment.has_contact() && !environment.switches)
    environment.switches = std::make_shared<ShapeSwitches>();
  island_.pawns.reserve(pawns);
  while (island_.pawns.size() < pawns) island_.pawns.push_back({environment.controller()});
  if (environment.has_contact())
    island_.contact = std::make_unique<ContactRoom>(environment.world, environment.switches,
                                                    environment.abilities, island_.pawns);
}

Timeline::Timeline(const Environment& environment, Tick tick, std::span<const FullState> states,
                   int ticks_kept)
    : Timeline(environment, tick, states.size(), ticks_kept) {
  if (!island_.contact) {
    restore(tick, states);
    return;
  }
  Keyframe start = empty_room(environment, tick, states.size());
  start.states.assign(states.begin(), states.end());
  for (std::size_t pawn = 0; pawn < states.size(); ++pawn) start.room.players[pawn] = PlayerId{pawn};
  restore(start);
  island_.contact->settle(tick);
  remember();
}

Timeline::Timeline(const Environment& environment, const Keyframe& start, int ticks_kept)
    : Timeline(environment, start.tick, start.states.size(), ticks_kept) {
  restore(start);
}

void Timeline::advance(std::span<const Input> inputs) {
  const auto uses_game = [](Input input) { return input.buttons != 0 || input.aim != 0; };
  if (has_game_ || std::none_of(inputs.begin(), inputs.end(), uses_game)) return run_tick(inputs);
  // Nothing would read these, so they are kept out of the history, and with that out of packets and
  // recordings.
  std::copy(inputs.begin(), inputs.end(), inputs_.begin());
  for (Input& input : inputs_) input.buttons = input.aim = 0;
  run_tick(inputs_);
}

void Timeline::resimulate() {
  for (std::size_t pawn = 0; pawn < inputs_.size(); ++pawn) inputs_[pawn] = input_at(now() + 1, pawn);
  run_tick(inputs_);
}

void Timeline::run_tick(std::span<const Input> inputs) {
  step(island_, inputs, commands_between(now(), now() + 1));
  oldest_ = std::max(oldest_, now() - capacity() + 1);
  remember();
}

void Timeline::remember() {
  if (island_.contact) rooms_[static_cast<std::size_t>(now().count) & mask_] = room();
  std::size_t at = index(now(), 0);
  for (const Pawn& pawn : island_.pawns) {
    if (!games_.empty()) games_[at] = pawn.state.game;
    frames_[at++] = {pawn.state.character, pawn.input};
  }
}

void Timeline::rewind(Tick tick) {
  island_.tick = tick;
  for (std::size_t i = 0; i < island_.pawns.size(); ++i) {
    Pawn& pawn = island_.pawns[i];
    pawn.input = input_at(tick, i);
    pawn.state = state_at(tick, i);
    pawn.begin_tick();
    if (!island_.contact) pawn.result.ground = pawn.controller.report(pawn.state.character, tick + 1);
  }
  if (island_.contact) island_.contact->restore(room_at(tick), tick);
}

void Timeline::restore(Tick tick, std::span<const FullState> states) {
  const bool is_remembered = remembers(tick);
  if (!is_remembered) oldest_ = tick;
  for (std::size_t pawn = 0; pawn < states.size(); ++pawn) {
    frames_[index(tick, pawn)] = {states[pawn].character, is_remembered ? input_at(tick, pawn) : Input{}};
    if (!games_.empty()) games_[index(tick, pawn)] = states[pawn].game;
  }
  rewind(tick);
}

void Timeline::restore(const Keyframe& keyframe) {
  // Each takes the size of this room's lists once, so that no tick allocates.
  rooms_.assign(mask_ + 1, keyframe.room);
  for (RoomState& room : rooms_) room.reserve();
  oldest_ = island_.tick = keyframe.tick;
  for (std::size_t pawn = 0; pawn < pawns(); ++pawn) set_input(keyframe.tick, keyframe.inputs[pawn], pawn);
  restore(keyframe.tick, keyframe.states);
}

Keyframe Timeline::keyframe(Tick tick) const {
  Keyframe keyframe{.tick = tick, .room = room_at(tick)};
  for (std::size_t pawn = 0; pawn < pawns(); ++pawn) {
    keyframe.states.push_back(state_at(tick, pawn));
    keyframe.inputs.push_back(input_at(tick, pawn));
  }
  return keyframe;
}

std::uint64_t Timeline::room_hash(Tick tick) const {
  const RoomState& room = room_at(tick);
  std::uint64_t hash = hash_of(room);
  for (std::size_t pawn = 0; pawn < pawns(); ++pawn) {
    if (!room.is_present(pawn)) continue;
    const CharacterState& character = character_at(tick, pawn);
    hash = (hash ^ (games_.empty() ? hash_of(character) : hash_of(character, games_[index(tick, pawn)]))) *
           0x9E37'79B9'7F4A'7C15;
    hash ^= hash >> 32;
  }
  return hash;
}

Keyframe opening_keyframe(const Environment& environment, Tick tick, std::size_t pawns, std::uint64_t seed) {
  Environment apart = environment;
  if (apart.switches) apart.switches = std::make_shared<ShapeSwitches>(*apart.switches);
  Keyframe keyframe = empty_room(environment, tick, pawns);
  keyframe.room.crates = Timeline(apart, tick, std::span<const FullState>{}, 1).room().crates;
  keyframe.room.random = seed;
  return keyframe;
}

void Timeline::prefetch_surroundings() const {
  // All but the cached pieces, of which a tick reads only a few.
  constexpr std::size_t kBytes = 704;
  foothold::prefetch(ControllerInternals::of(pawn().controller), kBytes);
}

std::span<const Command> Timeline::commands_between(Tick base, Tick end) const {
  const auto after = [&](Tick tick) {
    return std::partition_point(commands_.data(), commands_.data() + commands_.size(),
                                [tick](const Command& command) { return command.tick <= tick; });
  };
  return {after(base), after(end)};
}

void Timeline::forget_commands(Tick through) {
  if (commands_.empty() || commands_.front().tick > through) return;
  std::erase_if(commands_, [through](const Command& command) { return command.tick <= through; });
}

}  // namespace foothold
