#include "foothold/client.hpp"

#include <algorithm>
#include <utility>

#include "client/internals.hpp"
#include "shared/simulation/math/decimal.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

// A round trip of one second measures a little more, with the waits at each end.
constexpr Time kDegradedAfter = 1'100ms;
// A camera may stray beyond the level.
constexpr double kMaxFocusMetres = 1e9;
}  // namespace

Client::Client(std::unique_ptr<Transport> transport, ClientOptions options) {
  const std::string name = std::move(options.name);
  const Buffer join_data = std::move(options.join_data);
  handle_ = std::make_unique<ClientHandle>(
      std::make_shared<ClientInternals>(std::move(transport), std::move(options)), name, join_data);
}

Client::Client(std::unique_ptr<ClientHandle> handle) : handle_(std::move(handle)) {}

Client::~Client() = default;
Client::Client(Client&&) noexcept = default;
Client& Client::operator=(Client&&) noexcept = default;

void Client::set_input(Input input) {
  LocalPerson& person = *handle_->person;
  person.character->input.set(
      handle_->shared->connection.options().stick_filter ? person.stick.filtered(input) : input);
}

void Client::update(Time now) {
  if (handle_->shared->with_clients.front() == handle_->person.get()) handle_->shared->update(now);
}

bool Client::send(Bytes message) {
  check_game_message(message);
  const LocalPerson& person = *handle_->person;
  return person.place && !person.ending &&
         handle_->shared->connection.send_to_game(message, person.introduction.local);
}

void Client::set_prediction(bool on) { handle_->shared->draws_ahead = on; }

void Client::suspend() { handle_->shared->connection.suspend(); }

Client Client::add_local_player(const std::string& name, Bytes join_data) {
  return Client(std::make_unique<ClientHandle>(handle_->shared, name, join_data));
}

void Client::follow(PlayerId id) { handle_->shared->wants_to_follow = id; }

void Client::look_at(Point place) {
  check_range("place.x", place.x, -kMaxFocusMetres, kMaxFocusMetres);
  check_range("place.y", place.y, -kMaxFocusMetres, kMaxFocusMetres);
  handle_->shared->wants_to_follow.reset();
  handle_->shared->looks_at = {to_length(std::clamp<double>(place.x, -kMaxCoordinate, kMaxCoordinate)),
                               to_length(std::clamp<double>(place.y, -kMaxCoordinate, kMaxCoordinate))};
}

const PlayerView* Client::followed() const {
  if (self() != nullptr) return nullptr;
  const std::span<const PlayerView> views = others();
  const auto found =
      std::find_if(views.begin(), views.end(),
                   [id = handle_->shared->followed()](const PlayerView& view) { return view.id == id; });
  return found == views.end() ? nullptr : &*found;
}

ClientStatus Client::status() const {
  const Connection& connection = handle_->shared->connection;
  const LocalPerson& person = *handle_->person;
  if (person.ending || connection.ending()) return ClientStatus::disconnected;
  if (self() == nullptr && !person.has_watched) return ClientStatus::connecting;
  if (connection.seated() && !connection.redialling()) {
    if (handle_->is_predicting()) return ClientStatus::playing;
    if (self() == nullptr && handle_->shared->match->is_showing()) return ClientStatus::watching;
  }
  return connection.changed_level() && !connection.redialling() ? ClientStatus::connecting
                                                                : ClientStatus::reconnecting;
}

Reason Client::reason() const {
  const std::optional<Dismissal>& ending = handle_->person->ending;
  return ending ? ending->reason : handle_->shared->connection.ending().value_or(Reason::none);
}

const std::string& Client::refusal() const {
  static const std::string kNone;
  return handle_->person->ending ? handle_->person->ending->detail : kNone;
}

PlayerId Client::id() const { return handle_->person->id(); }

bool Client::degraded() const {
  return (self() != nullptr || handle_->person->has_watched) &&
         (time_of(handle_->shared->match->clocks().round_trip(), world()->settings().tick_rate) >
              kDegradedAfter ||
          handle_->shared->connection.silence() > kDegradedAfter);
}

double Client::download_progress() const { return handle_->shared->connection.download_progress(); }

bool Client::draining() const { return handle_->shared->connection.draining(); }

const std::string& Client::room() const { return handle_->shared->connection.welcome().room; }

const std::string& Client::ticket() const { return handle_->shared->connection.welcome().ticket; }

const World* Client::world() const {
  const std::optional<World>& world = handle_->shared->connection.world();
  return world ? &*world : nullptr;
}

const PlayerView* Client::self() const {
  const std::optional<PlayerView>& view = handle_->person->character->view;
  return view ? &*view : nullptr;
}

std::span<const PlayerView> Client::others() const {
  if (handle_->person->is_shown_with_friends) return handle_->person->others;
  if (!handle_->shared->match || !handle_->person->place) return {};
  return handle_->shared->match->others();
}

std::span<const RoomPlayer> Client::players() const { return handle_->shared->players.all(); }

std::string_view Client::name_of(PlayerId id) const { return handle_->shared->players.name_of(id); }

std::span<const Prop> Client::props() const {
  if (!handle_->shared->match) return {};
  return handle_->shared->match->props().views();
}

std::span<const ObjectView> Client::objects() const {
  if (handle_->shared->room() == nullptr) return {};
  return handle_->shared->room()->scene().objects();
}

const RoomData& Client::room_data() const {
  static constexpr RoomData kNone;
  const PredictedRoom* const room = handle_->shared->room();
  return room != nullptr && room->predictor() ? room->predictor()->timeline().room().game_data() : kNone;
}

std::span<const ClientEvent> Client::events() const {
  if (handle_->person->is_shown_with_friends) return handle_->person->events;
  return handle_->person->place ? handle_->shared->events : std::span<const ClientEvent>();
}

std::span<const std::vector<std::uint8_t>> Client::messages() const { return handle_->person->messages; }

std::optional<Point> Client::confirmed_position() const {
  if (self() == nullptr) return std::nullopt;
  if (const PredictedRoom* room = handle_->shared->room()) {
    const std::optional<Position> feet =
        room->predictor() ? room->predictor()->confirmed_position(id()) : std::nullopt;
    return feet ? to_metres(*feet) : self()->position;
  }
  const LocalPlayer* const player = handle_->shared->match->player(id());
  return (player != nullptr ? player->confirmed_position() : std::nullopt).value_or(self()->position);
}

Point Client::draw_offset(ShapeId shape) const {
  const PredictedRoom* const room = handle_->shared->room();
  if (const std::optional<Point> driven = room != nullptr ? room->scene().offset_of(shape) : std::nullopt)
    return *driven;
  return world() == nullptr || shape == ShapeId::none
             ? Point{}
             : offset_at(*world(), shape, handle_->shared->match->world_time());
}

bool Client::is_on(ShapeId shape) const {
  return !handle_->shared->match ||
         handle_->shared->switches->is_on(shape, whole_tick(handle_->shared->match->world_time()) + 1);
}

std::shared_ptr<const ShapeSwitches> Client::switches() const { return handle_->shared->switches; }

ClientStats Client::stats() const {
  ClientStats stats = handle_->shared->stats;
  stats.traffic = handle_->shared->connection.traffic();
  if (!handle_->shared->match || !handle_->shared->match->is_showing()) return stats;
  const Clocks& clocks = handle_->shared->match->clocks();
  const int rate = world()->settings().tick_rate;
  stats.round_trip = time_of(clocks.round_trip(), rate);
  stats.lead = time_of(clocks.prediction() - clocks.server(), rate);
  stats.remote_delay = time_of(clocks.server() - clocks.display(), rate);
  if (const PredictedRoom* room = handle_->shared->room()) {
    stats.input_delay = room->input_delay();
    stats.remote_delay = time_of(clocks.server() - handle_->shared->match->world_time(), rate);
  }
  return stats;
}

}  // namespace foothold
