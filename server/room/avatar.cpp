#include "server/room/avatar.hpp"

#include <algorithm>
#include <utility>

namespace foothold {

namespace {

/// Narrows a `set_game_state` to the stretch of bytes that it changes.
void narrow(Command& command, const GameState& before) {
  const auto& bytes = command.bytes;
  const auto first = std::mismatch(bytes.begin(), bytes.end(), before.bytes.begin()).first;
  const auto end =
      std::mismatch(bytes.rbegin(), std::make_reverse_iterator(first), before.bytes.rbegin()).first.base();
  command.first_byte = first - bytes.begin();
  command.byte_count = end - first;
}

}  // namespace

Avatar::Avatar(Controller controller, PlayerId player, std::uint64_t serial, const Start& start)
    : serial_(serial),
      final_(start.tick),
      last_lag_(start.tick),
      last_change_{start.tick},
      latest_{start.state, {}},
      controller_(std::move(controller)),
      moments_(history_ticks(controller_.world().settings().tick_rate)),
      changes_(moments_.capacity()),
      lagging_(moments_.capacity()),
      player_(player) {
  moments_.put(final_, latest_);
  if (!start.game) return;
  game_ = std::make_unique<GameSide>(GameSide{History<GameState>(moments_.capacity())});
  game_->state = start.state;
  game_->game = game_->states.put(final_, *start.game);
  game_->ground = controller_.report(start.state, final_ + 1);
}

void Avatar::step(Input input) {
  ++final_;
  if (input != latest_.input)
    last_change_ = changes_.put(final_, {final_, edit_code(latest_.input, input), last_change_.tick});
  latest_.input = input;
  if (game_) {
    step_with_game();
  } else {
    controller_.step(latest_.state, input, final_);
  }
  moments_.put(final_, latest_);
}

/// It starts again from before the commands, and so takes just the path that clients will.
void Avatar::step_with_game() {
  GameSide& side = *game_;
  GameState& game = side.states.put(final_, side.states[final_ - 1]);
  const StepResult result = step_with(controller_, latest_.state, game, latest_.input, final_,
                                      side.commands_between(final_ - 1, final_));
  side.events = result.events;
  side.state = latest_.state;
  side.game = game;
  side.ground = result.ground;

  const Tick forgotten = final_ - moments_.capacity();
  if (!side.commands.empty() && side.commands.front().tick < forgotten - moments_.capacity()) {
    std::erase_if(side.commands, [&](const Command& command) { return command.tick < forgotten; });
  }
}

bool Avatar::obey(Command command) {
  command.tick = final_ + 1;
  if (command.kind == Command::Kind::set_game_state) narrow(command, game_->game);
  const std::pair before(game_->state, game_->game);
  Events events;
  if (!foothold::obey(controller_, game_->state, game_->game, command, events)) return false;
  // So a game may say the same on every tick, for nothing.
  if (events.empty() && before == std::pair(game_->state, game_->game)) return true;
  game_->ground = controller_.report(game_->state, command.tick);
  game_->commands.push_back(command);
  return true;
}

void Avatar::write_keyframe(SnapshotWriter& writer, Slot slot, Tick base) const {
  const Moment& key = moments_[base];
  write_changes(writer.add_keyframe(slot, player_, base, final_, key.state, key.input), base);
  if (game_)
    writer.add_game_part(base, game_->commands_between(base, final_), game_->gaze.aim, &game_->states[base]);
}

}  // namespace foothold
