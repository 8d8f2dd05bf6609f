#include "client/internals.hpp"

#include <algorithm>
#include <utility>

#include "client/friends.hpp"

namespace foothold {
namespace {

// More than a server sends in a minute's download. Any more are handed over rather than kept.
constexpr std::size_t kMaxEarlyMessages = 16'384;

/// Its shapes and surfaces are not those of `world()` any more, so a game could not look them up.
void forget_old_world(std::span<LocalPerson* const> people, std::vector<ClientEvent>& events) {
  std::erase_if(events, [](const ClientEvent& event) {
    return event.kind <= ClientEvent::Kind::cancelled || event.kind == ClientEvent::Kind::confirmed;
  });
  for (LocalPerson* const person : people) {
    std::optional<PlayerView>& shown = person->character->view;
    if (!shown) continue;
    shown->ground = {};
    shown->state.grounded = false;
    shown->state.support = PieceId::none;
    shown->state.drop_shape = ShapeId::none;
    shown->state.profile = ProfileId::standard;
  }
}

}  // namespace

ClientHandle::ClientHandle(std::shared_ptr<ClientInternals> connection, const std::string& name,
                           Bytes join_data)
    : shared(std::move(connection)), person(shared->party.add(name, join_data)) {
  shared->has_had_several = !shared->with_clients.empty();
  shared->with_clients.push_back(person.get());
}

ClientHandle::~ClientHandle() {
  std::erase(shared->with_clients, person.get());
  shared->party.remove(*person);
}

bool ClientHandle::is_predicting() const {
  return !person->ending && person->place && shared->match && shared->match->is_predicting(person->id());
}

PlayerId ClientInternals::followed() const {
  if (!wants_to_follow || !match) return PlayerId::none;
  const auto is_wanted = [this](const PlayerView& view) { return view.id == *wants_to_follow; };
  if (players.find(*wants_to_follow) != nullptr ||
      std::any_of(match->others().begin(), match->others().end(), is_wanted))
    return *wants_to_follow;
  return players.all().empty() ? PlayerId::none : players.all().front().id;
}

void ClientInternals::take_message(GameMessage message) {
  early_messages.push_back(std::move(message));
  if (connection.seated() || early_messages.size() >= kMaxEarlyMessages) release_messages();
}

void ClientInternals::release_messages() {
  for (const GameMessage& message : std::exchange(early_messages, {})) {
    for (LocalPerson* const person : with_clients) {
      const bool is_for_it =
          message.local ? *message.local == person->introduction.local : person->place && !person->ending;
      if (is_for_it) person->messages.push_back(message.bytes);
    }
  }
}

void ClientInternals::take_roster(const RosterChanges& changes) {
  players.take(changes);
  if (!recording || !connection.seated()) return;
  for (const auto& [slot, player, name] : changes.entries) {
    if (player && !name.empty()) recording->named(*player, name, whole_tick(match->world_time()));
  }
}

void ClientInternals::begin_match() {
  release_messages();
  const Welcome& welcome = connection.welcome();
  const ClientOptions& options = connection.options();
  const Environment environment{*connection.world(), options.abilities, switches, welcome.has_game};
  const bool is_same_level = match && match->is_in(environment.world, welcome.epoch);
  if (match) match->abandon();
  match.reset();
  if (!is_same_level) {
    forget_old_world(with_clients, events);
    *switches = {};
    const bool is_new_file = options.recorder && (!recording || recording->room() != welcome.room);
    if (is_new_file)
      recording = std::make_unique<ClientRecording>(*options.recorder, welcome, options.abilities, stats);
    if (recording) recording->level_began(environment, welcome);
    for (const RoomPlayer& player : is_new_file ? players.all() : std::span<const RoomPlayer>()) {
      if (!player.name.empty()) recording->named(player.id, player.name, welcome.tick);
    }
    events.push_back({ClientEvent::Kind::new_level,
                      party.people().empty() ? PlayerId::none : party.people().front()->id()});
  }
  match.emplace(environment, welcome, options.input_delay,
                RoomOutputs{events, stats, remote_errors, !options.blind}, recording.get());
  match->reseat(party.seats(), party.seating());
}

/// While the next level is on its way, the seating is about that one.
void ClientInternals::follow_seating() {
  if (connection.seated() && party.take_change()) match->reseat(party.seats(), party.seating());
}

void ClientInternals::take(Connection::Incoming incoming, Time now) {
  if (incoming.seated) return begin_match();
  follow_seating();
  if (incoming.chunk) {
    if (room() == nullptr || !room()->receive(*incoming.chunk)) ++stats.malformed_messages;
  } else if (incoming.switches) {
    if (!match->receive(*incoming.switches, now)) connection.refuse();
  } else if (incoming.message) {
    take_message(std::move(*incoming.message));
  } else if (incoming.roster) {
    take_roster(*incoming.roster);
  } else if (match->receive(incoming.snapshot, now)) {
    connection.note_heard();
  } else {
    ++stats.malformed_messages;
  }
}

void ClientInternals::update(Time now) {
  events.clear();
  for (LocalPerson* const person : with_clients) person->messages.clear();
  while (std::optional<Connection::Incoming> incoming = connection.poll(now)) take(std::move(*incoming), now);
  follow_seating();
  if (connection.ending() || party.people().empty()) {
    release_messages();
  } else if (match) {
    const bool has_spectator =
        std::any_of(party.people().begin(), party.people().end(),
                    [](const auto& person) { return person->place && !person->place->slot; });
    match->update(now, draws_ahead, {has_spectator ? followed() : PlayerId::none, looks_at},
                  [this](Bytes packet) { connection.send_input(packet); });
  }
  finish_frame();
  connection.flush();
}

void ClientInternals::finish_frame() {
  for (LocalPerson* const person : with_clients) {
    const bool is_here = match && person->place && !person->ending;
    if (!is_here || !match->is_predicting(person->id())) person->character->input.forget_presses();
    // The match of the level before may have drawn one that has since lost its seat.
    if (is_here && !person->place->slot) person->character->view.reset();
    if (is_here && !person->place->slot && connection.seated() && match->is_showing())
      person->has_watched = true;
    if (has_had_several) {
      show_with_friends(*person, party, is_here ? &*match : nullptr, events, connection.options().blind);
    } else {
      person->has_seen_room = match.has_value();
    }
  }
}

}  // namespace foothold
