#include "shared/simulation/timeline/timeline.hpp"

#include <algorithm>
#include <bit>

#include "shared/simulation/controller/tick/internals.hpp"

namespace foothold {

Timeline::Timeline(const Environment& environment, Tick tick, std::span<const FullState> states,
                   int ticks_kept)
    : island_{tick, environment.has_game || has_any(environment.abilities)},
      has_game_(environment.has_game),
      oldest_(tick),
      mask_(std::bit_ceil(static_cast<std::size_t>(ticks_kept)) - 1),
      frames_((mask_ + 1) * states.size()),
      games_(island_.has_game_state ? frames_.size() : 0),
      inputs_(states.size()) {
  island_.pawns.reserve(states.size());
  while (island_.pawns.size() < states.size()) island_.pawns.push_back({environment.controller()});
  restore(tick, states);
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
    pawn.from = pawn.state.character.position;
    pawn.result.ground = pawn.controller.report(pawn.state.character, tick + 1);
    pawn.result.events.clear();
  }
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
