// How people come into a room and leave it, and what its game and its recording hear of that.
#include <utility>

#include "server/room/room.hpp"

namespace foothold {

Member* Room::member(PlayerId id) const {
  const auto found = members_.find(id);
  return found == members_.end() ? nullptr : found->second;
}

std::optional<std::string> Room::ask_game(const Attendee& applicant) {
  std::optional<std::string> refusal;
  if (hooks_) guarded([&] { refusal = hooks_->asked(applicant); });
  return refusal;
}

void Room::add(Member& member) {
  members_.emplace(member.id(), &member);
  if (!member.attendee.is_spectator) {
    member.seat = member.party.new_seat();
    member.slot = roster_.add(member.id(), now_);
    roster_.rename(*member.slot, member.attendee.name);
  }
  reseat(member.party);
  const ClientConnection* const connection = replication_.connection_of(member.party);
  if (connection != nullptr && connection->is_heard()) admit(member);
}

/// A party that has no connection here gets its seating with its next welcome.
void Room::reseat(Party& party) {
  ClientConnection* const connection = replication_.connection_of(party);
  if (connection == nullptr) return;
  ++party.seating_version;
  connection->reseat(now_);
}

/// A character appears only when its client has the level, and can move it.
void Room::admit(Member& member) {
  member.is_missed = false;
  if (std::exchange(member.is_resuming, false) && member.has_arrived) {
    recording_.note(AttendanceNote::Kind::resumed, member.attendee, now_);
    if (hooks_) guarded([&] { hooks_->resumed(member.id()); });
  }
  if (std::exchange(member.has_arrived, true)) return;
  if (member.slot) spawn_at_start(*member.slot, now_, member.game, member.profile);
  recording_.arrived(member.attendee, now_);
  if (hooks_) guarded([&] { hooks_->arrived(member.attendee); });
}

void Room::receive_message(Member& sender, Bytes message) {
  admit(sender);
  if (hooks_) guarded([&] { hooks_->message(sender.id(), message); });
}

void Room::drop(Party& party) {
  replication_.disconnect(party, now_);
  for (Member& member : party.members) {
    if (!member.has_arrived || std::exchange(member.is_missed, true)) continue;
    recording_.note(AttendanceNote::Kind::dropped, member.attendee, now_);
    if (hooks_) guarded([&] { hooks_->dropped(member.id()); });
  }
}

void Room::remove(Member& member, Reason reason, const std::string& next_room) {
  if (member.has_arrived) {
    if (hooks_ && member.slot) guarded([&] { hooks_->vanishing(*member.slot); });
    if (hooks_) guarded([&] { hooks_->leaving(member.attendee, reason); });
    recording_.note(AttendanceNote::Kind::left, member.attendee, now_, reason, next_room);
  }
  if (member.has_arrived && member.slot) {
    const FullState& last = avatars()[*member.slot]->preview().state;
    member.game.bytes = last.game.bytes;
    member.profile = last.character.profile;
    end_character(*member.slot, reason);
  }
  member.has_arrived = false;
  members_.erase(member.id());
  const std::optional<Slot> slot = std::exchange(member.slot, std::nullopt);
  reseat(member.party);
  if (slot) roster_.remove(*slot);
}

void Room::refuse(PlayerId person, Reason reason, const std::string& detail) {
  if (hooks_) guarded([&] { hooks_->refused(person, reason, detail); });
}

bool Room::rename(PlayerId id, const std::string& name) {
  Member* const person = member(id);
  const std::optional<Slot> slot = person != nullptr ? person->slot : roster_.slot_of(id);
  if (person == nullptr && !slot) return false;
  if (name == (person != nullptr ? person->attendee.name : roster_[*slot]->name)) return true;
  if (person != nullptr) person->attendee.name = name;
  if (slot) roster_.rename(*slot, name);
  recording_.note(AttendanceNote::Kind::named,
                  person != nullptr ? person->attendee : Attendee{.id = id, .name = name}, now_);
  return true;
}

}  // namespace foothold
