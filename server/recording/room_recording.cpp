#include "server/recording/room_recording.hpp"

namespace foothold {
namespace {

replay::State state_of(const Avatar& avatar) {
  const GameSide* side = avatar.game();
  return {avatar.latest().state, side != nullptr ? side->states[avatar.final_tick()] : GameState{}};
}

}  // namespace

RoomRecording::RoomRecording(Recorder& recorder, const Room& room, const SwitchLog& switches, Tick first)
    : room_(room),
      journal_(replay::open_file(recorder, room.name()), room.name(), false, room.arena().abilities) {
  level_began(first);
  // Characters may be a little behind the room.
  const Tick long_known = first - room.world().settings().tick_rate;
  for (const SwitchLog::Line& line : switches.after(0)) journal_.add({long_known, line.change});
  for (std::size_t slot = 0; slot < room.cast().size(); ++slot) {
    if (const Avatar* avatar = room.cast()[slot]) appeared(static_cast<Slot>(slot), *avatar);
  }
}

void RoomRecording::appeared(Slot slot, const Avatar& avatar) {
  journal_.join(slot, avatar.player(), avatar.final_tick() + 1, state_of(avatar));
}

void RoomRecording::stepped(Slot slot, const Avatar& avatar) {
  const Tick tick = avatar.final_tick();
  const GameSide* side = avatar.game();
  const auto commands = side != nullptr ? side->commands_between(tick - 1, tick) : std::span<const Command>{};
  // A replay always has a game state, in which even a room without a game would note the held buttons.
  Input input = avatar.latest().input;
  if (side == nullptr) input.buttons = input.aim = 0;
  if (journal_.step(slot, input, commands, avatar.hash())) journal_.keep(slot, state_of(avatar));
}

void RoomRecording::left(Slot slot, Reason reason) { journal_.leave(slot, std::string(name_of(reason))); }

bool RoomRecording::ticked() {
  // Once a second, and the rooms take turns.
  const auto phase = static_cast<std::uint64_t>(room_.now().count) + room_.number();
  return phase % room_.world().settings().tick_rate != 0 || journal_.flush();
}

}  // namespace foothold
