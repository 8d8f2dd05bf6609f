#include "client/friends.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

bool has_id(std::span<const PlayerId> ids, PlayerId id) {
  return std::find(ids.begin(), ids.end(), id) != ids.end();
}

/// One who comes late has missed these.
void introduce_room(LocalPerson& person, const Match& match) {
  person.events.push_back({ClientEvent::Kind::new_level, person.id()});
  for (const PlayerView& other : match.others())
    person.events.push_back({ClientEvent::Kind::entered, other.id});
}

}  // namespace

void show_with_friends(LocalPerson& person, const LocalParty& party, const Match* match,
                       std::span<const ClientEvent> events, bool is_blind) {
  person.is_shown_with_friends = true;
  person.events.clear();
  person.others.clear();
  if (match == nullptr || !person.place) return;
  person.others = match->others();
  if (std::exchange(person.has_seen_room, true)) {
    person.events.assign(events.begin(), events.end());
  } else {
    introduce_room(person, *match);
  }

  const std::vector<PlayerId> before = std::exchange(person.friends_shown, {});
  // A friend enters before its own events, and after a new level.
  const auto is_new_level = [](const ClientEvent& event) {
    return event.kind == ClientEvent::Kind::new_level;
  };
  const auto new_level = std::find_if(person.events.rbegin(), person.events.rend(), is_new_level);
  auto place = person.events.rend() - new_level;
  for (const std::shared_ptr<LocalPerson>& other : party.people()) {
    if (is_blind || other.get() == &person || !match->is_predicting(other->id()) || !other->character->view)
      continue;
    person.others.push_back(*other->character->view);
    person.friends_shown.push_back(other->id());
    if (!has_id(before, other->id()))
      person.events.insert(person.events.begin() + place++, {ClientEvent::Kind::entered, other->id()});
  }
  for (const PlayerId id : before) {
    const auto still_plays = [id](const std::shared_ptr<LocalPerson>& other) {
      return other->id() == id && other->place->slot;
    };
    if (has_id(person.friends_shown, id)) continue;
    const bool is_in_room = std::any_of(party.people().begin(), party.people().end(), still_plays);
    person.events.push_back({is_in_room ? ClientEvent::Kind::left_view : ClientEvent::Kind::left_room, id});
  }
}

}  // namespace foothold
