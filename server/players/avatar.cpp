#include "server/players/avatar.hpp"

#include <algorithm>

#include "shared/simulation/timeline/leap.hpp"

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
      own_(std::in_place, environment, tick, std::span(&state, 1), history_ticks(environment.tick_rate())),
      changes_(own_->capacity()),
      lagging_(own_->capacity()),
      player_(player),
      preview_{state, pawn().result.ground},
      leaps_(has_game_ ? own_->capacity() : 1) {}

Avatar::Avatar(Timeline& room, Slot slot, PlayerId player, std::uint64_t serial, const CharacterState& state)
    : serial_(serial),
      last_change_{},
      has_game_(true),
      index_(slot),
      room_(&room),
      changes_(1),
      lagging_(1),
      player_(player),
      joined_(room.now() + 1),
      preview_{{state}, room.controller(slot).report(state, joined_)},
      leaps_(1) {
  room.schedule({.tick = joined_,
                 .kind = Command::Kind::join,
                 .position = state.spawn,
                 .pawn = slot,
                 .player = player});
}

void Avatar::step(Input input) {
  const Input before = pawn().input;
  own_->advance(input);
  const Tick tick = final_tick();
  if (pawn().input != before)
    last_change_ = changes_.put(tick, {tick, edit_code(before, pawn().input), last_change_.tick});
  if (!has_game_) return;
  if (const Position leap = leap_of(*own_); leap != Position{}) leaps_.put(tick, leap);
  refresh_preview();
  if (tick.count % own_->capacity() == 0) own_->forget_commands(tick - own_->capacity());
}

/// It acts on the preview at once. The tick then applies it again to the final state, just as clients will.
bool Avatar::apply(Command command) {
  command.tick = final_tick() + 1;
  command.pawn = index_;
  auto& [character, game] = preview_.state;
  if (command.kind == Command::Kind::set_game_state) narrow(command, game);
  const FullState before = preview_.state;
  Timeline& island = room_ != nullptr ? *room_ : *own_;
  Events events;
  if (!foothold::apply(command, island.controller(index_), character, game, events)) return false;
  // A command that changes nothing is not sent.
  if (events.empty() && preview_.state == before) return true;
  preview_.ground = island.controller(index_).report(character, command.tick);
  island.schedule(command);
  return true;
}

void Avatar::write_keyframe(SnapshotWriter& writer, Slot slot, Tick base) const {
  const FullState key = own_->state_at(base);
  write_changes(writer.add_keyframe(slot, player_, base, final_tick(), key.character, own_->input_at(base)),
                base);
  if (has_game_) writer.add_game_part(base, own_->commands_between(base, final_tick()), view_.aim, &key.game);
}

}  // namespace foothold
