#include "server/lobby/room_directory.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

Headcount headcount_of(std::span<const Attendee> people) {
  Headcount count;
  for (const Attendee& person : people) ++(person.is_spectator ? count.spectators : count.players);
  return count;
}

}  // namespace

Reason RoomDirectory::lack_of_space(const Room& room, Headcount more) const {
  if (room.roster().people() + more.players > rules_.size) return Reason::room_full;
  return room.spectators() + more.spectators > room_spectators_ ? Reason::spectators_full : Reason::none;
}

Refusal RoomDirectory::obstacle(Room& room, const Application& application) {
  if (const Reason lack = lack_of_space(room, headcount_of(application.people)); lack != Reason::none)
    return {lack};
  for (const Attendee& person : application.people) {
    if (std::optional<std::string> words = room.ask_game(person)) return {Reason::refused, std::move(*words)};
  }
  return {room.has_failed() ? Reason::room_failed : Reason::none};
}

RoomDirectory::Placement RoomDirectory::place(const Application& application) {
  if (!application.room.empty()) return place_in(open(application.room), application);
  Headcount wanted = headcount_of(application.people);
  wanted.players = std::min(wanted.players + application.companions, rules_.size);
  Refusal last;
  for (const std::string& name : public_rooms_) {
    Room& room = rooms_.at(name);
    if (&room == application.from) continue;
    last = {lack_of_space(room, wanted)};
    if (!last) last = obstacle(room, application);
    if (!last) return {&room};
  }
  // In a new room there would be nothing to watch.
  if (last && wanted.players == 0) return {nullptr, last};
  return place_in(open_public(), application);
}

RoomDirectory::Placement RoomDirectory::place_in(Room& room, const Application& application) {
  Refusal refusal = obstacle(room, application);
  if (!refusal) return {&room};
  close_if_empty(room);
  return {nullptr, std::move(refusal)};
}

Room& RoomDirectory::open(const std::string& name) {
  const auto found = rooms_.find(name);
  if (found != rooms_.end()) return found->second;
  return rooms_.try_emplace(name, rules_, name, rooms_made_++, clock_).first->second;
}

Room& RoomDirectory::open_public() {
  for (std::uint64_t number = rooms_made_ + 1;; ++number) {
    const std::string fresh = "room-" + std::to_string(number);
    if (rooms_.contains(fresh)) continue;
    public_rooms_.insert(fresh);
    return open(fresh);
  }
}

void RoomDirectory::close_if_empty(Room& room) {
  if (!room.members().empty()) return;
  if (const std::optional<std::string> failure = room.take_requests().failure) on_failure_(room, *failure);
  closed_rooms_ += room.counts();
  public_rooms_.erase(room.name());
  rooms_.erase(rooms_.find(room.name()));
}

RoomCounts RoomDirectory::counts() const {
  RoomCounts counts = closed_rooms_;
  for (const auto& [name, room] : rooms_) counts += room.counts();
  return counts;
}

}  // namespace foothold
