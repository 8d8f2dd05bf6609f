#include "server/recording/room_recording.hpp"

#include <utility>

namespace foothold {

RoomRecording::RoomRecording(const Source& room, Tick first) : room_(room) {
  if (room.rules.recorder != nullptr) open_file(first);
}

/// A room is opened just to ask its game about an applicant. Those whom it refuses must not fill the disk.
RoomRecording::~RoomRecording() {
  if (writer_ && !is_used_) writer_->discard();
}

void RoomRecording::open_file(Tick first) {
  writer_ = std::make_unique<replay::BlockWriter>(replay::open_file(*room_.rules.recorder, room_.name),
                                                  room_.name, false, room_.rules.abilities);
  level_began(first);
  // Characters may be a little behind the room.
  const Tick known = first - room_.rules.tick_rate;
  if (std::optional<SwitchBase> base = room_.switches.base())
    writer_->add(known, {base->tick, false, std::move(base->off)});
  for (const SwitchLog::Entry& entry : room_.switches.after(0)) switched(entry.change, known);
  for (const auto& [id, member] : room_.members) {
    if (member->has_arrived) arrived(member->attendee, first);
  }
  const Avatars avatars = room_.roster.avatars();
  for (std::size_t index = 0; index < avatars.size(); ++index) {
    const auto slot = static_cast<Slot>(index);
    if (avatars[slot] == nullptr) continue;
    if (const Player& player = *room_.roster[slot]; room_.roster.is_ai(slot) && !player.name.empty())
      note(AttendanceNote::Kind::named, {.id = player.id, .name = player.name}, first);
    if (!room_.environment.has_contact()) appeared(slot, *avatars[slot]);
  }
}

void RoomRecording::level_began(Tick first) {
  if (writer_) writer_->begin_level(room_.environment.world, first);
}

void RoomRecording::appeared(Slot slot, const Avatar& avatar) {
  if (writer_) writer_->join(slot, avatar.player(), avatar.final_tick() + 1, avatar.pawn().state);
}

void RoomRecording::write_step(Slot slot, const Avatar& avatar) {
  const Timeline& timeline = avatar.timeline();
  const std::span<const Command> commands = timeline.commands_between(timeline.now() - 1, timeline.now());
  if (writer_->step(slot, avatar.pawn().input, commands, timeline.hash()))
    writer_->keep(slot, avatar.pawn().state);
}

void RoomRecording::left(Slot slot, Reason reason) {
  if (!writer_) return;
  if (room_.environment.has_contact()) {
    writer_->add(replay::RoomLeave{room_.roster.avatars()[slot]->player(), std::string(name_of(reason))});
  } else {
    writer_->leave(slot, std::string(name_of(reason)));
  }
}

void RoomRecording::note(AttendanceNote::Kind kind, const Attendee& who, Tick now, Reason reason,
                         const std::string& other_room) {
  is_used_ = true;
  if (writer_)
    writer_->add(AttendanceNote{kind, now, who.id, who.party, who.name, who.transport, other_room, reason});
}

void RoomRecording::arrived(const Attendee& who, Tick now) {
  note(who.is_spectator ? AttendanceNote::Kind::watching : AttendanceNote::Kind::playing, who, now,
       Reason::none, who.previous_room);
}

void RoomRecording::switched(const ShapeSwitch& change, Tick now) {
  if (writer_) writer_->add({now, change});
}

void RoomRecording::ticked(Tick now) {
  is_used_ = true;
  if (!writer_) return;
  // Once a second, and the rooms take turns.
  const bool is_flush_due =
      (static_cast<std::uint64_t>(now.count) + room_.number) % room_.rules.tick_rate == 0;
  if (is_flush_due && !writer_->flush()) {
    writer_.reset();
  } else if (writer_->weight() > room_.rules.long_recording &&
             room_.switches.horizon() < now - room_.rules.tick_rate) {
    // Not just after a flood of switches, when the log lacks those that a late character has yet to meet.
    open_file(now + 1);
  }
}

}  // namespace foothold
