#include "foothold/client.hpp"

#include <utility>

#include "client/internals.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

// A round trip of one second measures a little more, with the waits at each end.
constexpr Time kDegradedAfter = 1'100ms;

/// Its shapes and surfaces are not those of `world()` any more, so a game could not look them up.
void forget_old_world(std::optional<PlayerView>& shown, std::vector<ClientEvent>& events) {
  std::erase_if(events, [](const ClientEvent& event) { return event.kind == ClientEvent::Kind::happened; });
  if (!shown) return;
  shown->ground = {};
  shown->state.grounded = false;
  shown->state.support = PieceId::none;
  shown->state.drop_shape = ShapeId::none;
}

}  // namespace

Client::Client(std::unique_ptr<Transport> transport, ClientOptions options)
    : internals_(std::make_unique<ClientInternals>(std::move(transport), std::move(options))) {}

Client::~Client() = default;
Client::Client(Client&&) noexcept = default;
Client& Client::operator=(Client&&) noexcept = default;

void Client::set_input(Input input) { internals_->input.set(input); }

void Client::update(Time now) {
  auto& [stats, events, input, connection, match, blind] = *internals_;
  events.clear();
  while (const std::optional<Connection::News> news = connection.poll(now)) {
    if (news->seated) {
      if (match) match->abandon();
      std::optional<PlayerView> shown = match ? match->self() : std::nullopt;
      if (match && !match->is_in(*connection.world())) forget_old_world(shown, events);
      match.emplace(*connection.world(), connection.welcome(), shown, events, stats);
    } else if (match->receive(news->snapshot, now, !blind)) {
      connection.note_life();
    } else {
      ++stats.malformed_messages;
    }
  }
  if (match && !connection.ending()) {
    const Bytes packet = match->update(now, input);
    if (!packet.empty()) connection.send_input(packet);
  }
  if (!internals_->predicting()) input.forget_presses();
  connection.flush();
}

void Client::suspend() { internals_->connection.suspend(); }

ClientStatus Client::status() const {
  const Connection& connection = internals_->connection;
  if (connection.ending()) return ClientStatus::disconnected;
  if (self() == nullptr) return ClientStatus::connecting;
  const bool playing = connection.seated() && !connection.redialling() && internals_->predicting();
  return playing ? ClientStatus::playing : ClientStatus::reconnecting;
}

Reason Client::reason() const { return internals_->connection.ending().value_or(Reason::none); }

bool Client::degraded() const {
  return self() != nullptr &&
         (stats().round_trip > kDegradedAfter || internals_->connection.silence() > kDegradedAfter);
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
  return match && match->self() ? &*match->self() : nullptr;
}

std::span<const PlayerView> Client::others() const {
  if (!internals_->match) return {};
  return internals_->match->crowd().views();
}

std::span<const ClientEvent> Client::events() const { return internals_->events; }

Point Client::draw_offset(ShapeId shape) const {
  return world() == nullptr || shape == ShapeId::none
             ? Point{}
             : offset_at(*world(), shape, internals_->match->world_time());
}

ClientStats Client::stats() const {
  ClientStats stats = internals_->stats;
  stats.traffic = internals_->connection.traffic();
  if (!internals_->predicting()) return stats;
  const Clocks& clocks = internals_->match->clocks();
  const auto time_of = [rate = world()->settings().tick_rate](double ticks) {
    return Time{static_cast<std::int64_t>(ticks * 1e6 / rate)};
  };
  stats.round_trip = time_of(clocks.round_trip());
  stats.lead = time_of(clocks.prediction() - clocks.server());
  stats.remote_delay = time_of(clocks.server() - clocks.display());
  return stats;
}

}  // namespace foothold
