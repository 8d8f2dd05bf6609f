#include "foothold/client.hpp"

#include <utility>

#include "client/internals.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

// A round trip of one second measures a little more, with the waits at each end.
constexpr Time kDegradedAfter = 1'100ms;
// More than a server sends in a minute's download. Any more are handed over rather than kept.
constexpr std::size_t kMaxEarlyMessages = 16'384;

/// Its shapes and surfaces are not those of `world()` any more, so a game could not look them up.
void forget_old_world(std::optional<PlayerView>& shown, std::vector<ClientEvent>& events) {
  std::erase_if(events, [](const ClientEvent& event) {
    return event.kind <= ClientEvent::Kind::cancelled || event.kind == ClientEvent::Kind::confirmed;
  });
  if (!shown) return;
  shown->ground = {};
  shown->state.grounded = false;
  shown->state.support = PieceId::none;
  shown->state.drop_shape = ShapeId::none;
  shown->state.profile = ProfileId::standard;
}

}  // namespace

void ClientInternals::take_message(Buffer message) {
  early_messages.push_back(std::move(message));
  if (connection.seated() || early_messages.size() >= kMaxEarlyMessages) release_messages();
}

void ClientInternals::release_messages() {
  for (Buffer& message : std::exchange(early_messages, {})) messages.push_back(std::move(message));
}

void ClientInternals::take_seat() {
  release_messages();
  if (match) match->abandon();
  std::optional<PlayerView> shown = match ? match->view() : std::nullopt;
  const Environment environment{*connection.world(), connection.options().abilities, switches,
                                connection.welcome().has_game};
  if (connection.options().recorder && !recording) {
    recording = std::make_unique<ClientRecording>(*connection.options().recorder, connection.welcome(),
                                                  environment.abilities, stats);
  }
  if (!match || !match->is_in(*connection.world(), connection.welcome().epoch)) {
    forget_old_world(shown, events);
    *switches = {};
    if (recording) recording->level_began(environment, connection.welcome());
    events.push_back({ClientEvent::Kind::new_level, connection.welcome().player});
  }
  if (environment.has_contact()) {
    const ClientOptions& options = connection.options();
    match.emplace(environment, connection.welcome(), shown, options.input_delay,
                  RoomOutputs{events, stats, remote_errors, !options.blind}, recording.get());
    return;
  }
  const Seating own{connection.welcome().player, connection.welcome().slot};
  match.emplace(environment, connection.welcome(), std::span(&own, 1), shown, events, stats, recording.get());
}

void ClientInternals::update(Time now) {
  events.clear();
  messages.clear();
  while (std::optional<Connection::Incoming> incoming = connection.poll(now)) {
    if (incoming->seated) {
      take_seat();
    } else if (incoming->chunk) {
      if (room() == nullptr || !room()->receive(*incoming->chunk)) ++stats.malformed_messages;
    } else if (incoming->switches) {
      if (!match->receive(*incoming->switches, now, !connection.options().blind)) connection.refuse();
    } else if (!incoming->message.empty()) {
      take_message(std::move(incoming->message));
    } else if (match->receive(incoming->snapshot, now, !connection.options().blind)) {
      connection.note_heard();
    } else {
      ++stats.malformed_messages;
    }
  }
  if (connection.ending()) release_messages();
  if (match && !connection.ending())
    match->update(now, {&input, 1}, draws_ahead, [this](Bytes packet) { connection.send_input(packet); });
  if (!predicting()) input.forget_presses();
  connection.flush();
}

Client::Client(std::unique_ptr<Transport> transport, ClientOptions options)
    : internals_(std::make_unique<ClientInternals>(std::move(transport), std::move(options))) {}

Client::~Client() = default;
Client::Client(Client&&) noexcept = default;
Client& Client::operator=(Client&&) noexcept = default;

void Client::set_input(Input input) { internals_->input.set(input); }

void Client::update(Time now) { internals_->update(now); }

bool Client::send(Bytes message) { return internals_->connection.send_to_game(message); }

void Client::set_prediction(bool on) { internals_->draws_ahead = on; }

void Client::suspend() { internals_->connection.suspend(); }

ClientStatus Client::status() const {
  const Connection& connection = internals_->connection;
  if (connection.ending()) return ClientStatus::disconnected;
  if (self() == nullptr) return ClientStatus::connecting;
  const bool playing = connection.seated() && !connection.redialling() && internals_->predicting();
  if (playing) return ClientStatus::playing;
  return connection.changed_level() && !connection.redialling() ? ClientStatus::connecting
                                                                : ClientStatus::reconnecting;
}

Reason Client::reason() const { return internals_->connection.ending().value_or(Reason::none); }

bool Client::degraded() const {
  return self() != nullptr &&
         (time_of(internals_->match->clocks().round_trip(), world()->settings().tick_rate) > kDegradedAfter ||
          internals_->connection.silence() > kDegradedAfter);
}

bool Client::draining() const { return internals_->connection.draining(); }

const std::string& Client::room() const { return internals_->connection.welcome().room; }

const std::string& Client::ticket() const { return internals_->connection.welcome().ticket; }

const World* Client::world() const {
  const std::optional<World>& world = internals_->connection.world();
  return world ? &*world : nullptr;
}

const PlayerView* Client::self() const {
  const std::optional<Match>& match = internals_->match;
  return match && match->view() ? &*match->view() : nullptr;
}

std::span<const PlayerView> Client::others() const {
  if (!internals_->match) return {};
  if (const PredictedRoom* room = internals_->room()) return room->others();
  return internals_->match->others().views();
}

std::span<const Prop> Client::props() const {
  if (!internals_->match) return {};
  return internals_->match->props().views();
}

std::span<const ObjectView> Client::objects() const {
  if (internals_->room() == nullptr) return {};
  return internals_->room()->scene().objects();
}

const RoomData& Client::room_data() const {
  static constexpr RoomData kNone;
  const PredictedRoom* const room = internals_->room();
  return room != nullptr && room->predictor() ? room->predictor()->timeline().room().game_data() : kNone;
}

std::span<const ClientEvent> Client::events() const { return internals_->events; }

std::span<const std::vector<std::uint8_t>> Client::messages() const { return internals_->messages; }

std::optional<Point> Client::confirmed_position() const {
  if (self() == nullptr) return std::nullopt;
  if (const PredictedRoom* room = internals_->room()) {
    const std::optional<Position> feet =
        room->predictor() ? room->predictor()->confirmed_position() : std::nullopt;
    return feet ? to_metres(*feet) : self()->position;
  }
  return internals_->match->player().confirmed_position().value_or(self()->position);
}

Point Client::draw_offset(ShapeId shape) const {
  const PredictedRoom* const room = internals_->room();
  if (const std::optional<Point> driven = room != nullptr ? room->scene().offset_of(shape) : std::nullopt)
    return *driven;
  return world() == nullptr || shape == ShapeId::none
             ? Point{}
             : offset_at(*world(), shape, internals_->match->world_time());
}

bool Client::is_on(ShapeId shape) const {
  return !internals_->match ||
         internals_->switches->is_on(shape, whole_tick(internals_->match->world_time()) + 1);
}

std::shared_ptr<const ShapeSwitches> Client::switches() const { return internals_->switches; }

ClientStats Client::stats() const {
  ClientStats stats = internals_->stats;
  stats.traffic = internals_->connection.traffic();
  if (!internals_->predicting()) return stats;
  const Clocks& clocks = internals_->match->clocks();
  const int rate = world()->settings().tick_rate;
  stats.round_trip = time_of(clocks.round_trip(), rate);
  stats.lead = time_of(clocks.prediction() - clocks.server(), rate);
  stats.remote_delay = time_of(clocks.server() - clocks.display(), rate);
  if (const PredictedRoom* room = internals_->room()) {
    stats.input_delay = room->input_delay();
    stats.remote_delay = time_of(clocks.server() - internals_->match->world_time(), rate);
  }
  return stats;
}

}  // namespace foothold
