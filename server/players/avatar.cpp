#include "server/players/avatar.hpp"

#include <algorithm>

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

Avatar::Avatar(const Environment& environment, PlayerId player, std::uint64_t serial, Tick tick,
               const FullState& state)
    : serial_(serial),
      last_lag_(tick),
      last_change_{tick},
      has_game_(environment.has_game),
      timeline_(environment, tick, {&state, 1}, history_ticks(environment.tick_rate())),
      changes_(timeline_.capacity()),
      lagging_(timeline_.capacity()),
      player_(player),
      preview_{state, pawn().result.ground} {}

void Avatar::step(Input input) {
  const Input before = pawn().input;
  timeline_.advance(input);
  const Tick tick = final_tick();
  if (pawn().input != before)
    last_change_ = changes_.put(tick, {tick, edit_code(before, pawn().input), last_change_.tick});
  if (!has_game_) return;
  preview_ = {pawn().state, pawn().result.ground};
  if (tick.count % timeline_.capacity() == 0) timeline_.forget_commands(tick - timeline_.capacity());
}

/// It acts on the preview at once. The tick then applies it again to the final state, just as clients will.
bool Avatar::apply(Command command) {
  command.tick = final_tick() + 1;
  auto& [character, game] = preview_.state;
  if (command.kind == Command::Kind::set_game_state) narrow(command, game);
  const FullState before = preview_.state;
  Events events;
  if (!foothold::apply(command, timeline_.controller(), character, game, events)) return false;
  // A command that changes nothing is not sent.
  if (events.empty() && preview_.state == before) return true;
  preview_.ground = timeline_.controller().report(character, command.tick);
  timeline_.schedule(command);
  return true;
}

void Avatar::write_keyframe(SnapshotWriter& writer, Slot slot, Tick base) const {
  const FullState key = timeline_.state_at(base);
  write_changes(
      writer.add_keyframe(slot, player_, base, final_tick(), key.character, timeline_.input_at(base)), base);
  if (has_game_)
    writer.add_game_part(base, timeline_.commands_between(base, final_tick()), view_.aim, &key.game);
}

}  // namespace foothold
