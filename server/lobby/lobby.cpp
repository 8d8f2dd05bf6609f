#include "server/lobby/lobby.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "shared/net/transport/transport_set.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr Time kHelloTime = 5s;
constexpr Time kSweepInterval = 250ms;
constexpr Time kClosingTime = 1s;

}  // namespace

Lobby::Lobby(const RoomRules& rules, const ServerOptions& options, Transport& transport, const Tick& clock)
    : rules_(rules),
      options_(options),
      transport_(transport),
      tick_(clock),
      log_(options),
      downloads_(transport),
      first_world_(downloads_.encoded(rules.world)),
      seats_(rules, options, clock, log_) {}

void Lobby::receive(const ReadTime& time) {
  now_ = time;
  const Time now = time.running;
  while (const std::optional<TransportEvent> event = transport_.poll(now)) {
    switch (event->kind) {
      case TransportEvent::Kind::connected:
        open(*event);
        break;
      case TransportEvent::Kind::received:
        if (Session* session = sessions_.find(event->peer)) take_message(*session, *event);
        break;
      case TransportEvent::Kind::disconnected:
        end(event->peer, event->reason == Reason::timed_out ? Reason::timed_out : Reason::left);
        break;
      case TransportEvent::Kind::turned_away:
        log_.refused({event->reason});
        break;
    }
  }
  // A client sends nothing while it downloads, so progress counts as hearing from it.
  downloads_.send(now, [&](PeerId peer) { sessions_.find(peer)->heard = now; });
  std::erase_if(closing_, [&](const Closing& closing) {
    const bool done = now >= closing.deadline || transport_.backlog(closing.peer) == 0;
    if (done) transport_.close(closing.peer, closing.reason);
    return done;
  });
  if (now >= next_sweep_) sweep();
}

void Lobby::open(const TransportEvent& event) {
  Session session{.heard = now_.running,
                  .packets = Session::packet_limit(rules_.tick_rate, 1),
                  .number = ++sessions_opened_};
  if (event.identity != nullptr) session.token = std::make_shared<const Identity>(*event.identity);
  sessions_.add(event.peer, std::move(session));
}

void Lobby::take_message(Session& session, const TransportEvent& event) {
  const bool is_reliable = event.channel == Channel::reliable;
  const std::optional<ClientMessage> message = is_reliable ? decode_client_message(event.data) : std::nullopt;
  const bool is_for_game =
      message && session.booking != nullptr && std::holds_alternative<GameMessage>(*message);
  if (!(is_for_game ? session.messages : session.packets).spend(now_.real))
    return expel(event.peer, Reason::flooding);
  const auto take_any = [&](const auto& each) { return take(event.peer, session, each); };
  if (is_reliable ? message && std::visit(take_any, *message) : take_input(session, event.data)) return;
  log_.count_malformed();
  if (!session.junk.spend(now_.real)) expel(event.peer, Reason::malformed);
}

bool Lobby::take_input(Session& session, Bytes message) {
  if (session.connection == nullptr || !decode(message, tick_, packet_)) return false;
  session.heard = now_.running;
  if (!session.connection->is_heard()) session.booking->was_heard = true;
  session.room->receive(*session.connection, packet_, now_.last_due);
  return true;
}

bool Lobby::take(PeerId /*peer*/, Session& session, const GameMessage& message) {
  if (session.booking == nullptr) return false;
  // Its sender may just have been removed.
  if (Member* sender = session.booking->party.find(*message.local)) {
    session.booking->was_heard = true;
    session.room->receive_message(*sender, message.bytes);
  }
  return true;
}

void Lobby::serve_rooms() {
  // A request may open and close rooms, so each is served only once all have been taken.
  std::vector<std::pair<std::uint64_t, RoomRequests>> pending;
  for (auto& [name, room] : seats_.rooms().all()) {
    RoomRequests requests = room.take_requests();
    if (requests.failure) log_.room_failed(room, *requests.failure);
    if (requests.new_level) {
      for (const std::unique_ptr<ClientConnection>& connection : room.replication().connections())
        welcome(*sessions_.find(connection->peer())->booking);
      room.send(transport_);
    }
    if (!requests.about_people.empty() || !requests.stalled.empty())
      pending.emplace_back(room.number(), std::move(requests));
  }
  for (const auto& [number, requests] : pending) {
    for (const PeerId peer : requests.stalled) {
      if (sessions_.find(peer) == nullptr) continue;
      log_.count_refusal(Reason::stalled);
      close_soon(peer, Reason::stalled);
    }
    for (const RoomRequests::Request& request : requests.about_people) {
      Booking* const booking = seats_.find(request.person);
      if (booking != nullptr && booking->room->number() == number) serve(*booking, request);
    }
  }
}

void Lobby::sweep() {
  next_sweep_ = now_.running + kSweepInterval;
  std::vector<std::pair<PeerId, Reason>> silent;
  sessions_.for_each([&](PeerId peer, const Session& session) {
    if (downloads_.is_waiting_its_turn(peer) ||
        now_.running - session.heard < (session.booking == nullptr ? kHelloTime : options_.timeout))
      return;
    silent.emplace_back(
        peer, session.booking != nullptr && session.booking->was_heard ? Reason::timed_out : Reason::stalled);
  });
  std::sort(silent.begin(), silent.end());
  for (const auto& [peer, reason] : silent) expel(peer, reason);
  for (Booking* booking : seats_.expire(now_.running)) seats_.remove(*booking, Reason::timed_out);
}

void Lobby::expel(PeerId peer, Reason reason) {
  transport_.close(peer, reason);
  sessions_.find(peer)->booking == nullptr ? log_.refused({reason}) : log_.count_refusal(reason);
  end(peer, reason);
}

void Lobby::close_soon(PeerId peer, Reason reason) {
  closing_.push_back({peer, reason, now_.running + kClosingTime});
  end(peer, reason);
}

void Lobby::end(PeerId peer, Reason reason) {
  const Session* session = sessions_.find(peer);
  if (session == nullptr) return;
  Booking* const booking = session->booking;
  sessions_.erase(peer);
  downloads_.cancel(peer);
  if (booking == nullptr) return;
  if (reason != Reason::timed_out || options_.resume_time == Time{}) return seats_.remove(*booking, reason);

  booking->party.peer = PeerId::none;
  booking->vacate_at = now_.running + options_.resume_time;
  for (Member& member : booking->party.members) {
    member.attendee.is_connected = false;
    log_.dropped(*booking->room, member.attendee);
  }
  booking->room->drop(booking->party);
}

void Lobby::drain() {
  if (std::exchange(draining_, true)) return;
  for (const auto& [founder, booking] : seats_.all()) {
    if (booking.party.peer != PeerId::none)
      transport_.send(booking.party.peer, Channel::reliable, encode(Draining{}));
  }
}

void Lobby::shut_down() {
  // Each game gets its `on_leave`, in case it has something to save.
  for (auto& [founder, booking] : seats_.all()) {
    if (!rules_.has_game) break;
    booking.room->replication().disconnect(booking.party, tick_);
    for (Member& member : booking.party.members) booking.room->remove(member, Reason::shut_down);
  }
  sessions_.for_each([&](PeerId peer, const Session&) { transport_.close(peer, Reason::shut_down); });
  for (const Closing& closing : closing_) transport_.close(closing.peer, closing.reason);
  transport_.flush(now_.running);
}

std::size_t Lobby::transport_of(PeerId peer) const {
  return options_.transports.empty() ? 0 : TransportSet::index_of(peer);
}

std::string Lobby::transport_name(PeerId peer) const {
  return transport_of(peer) == 0 ? "" : options_.transports[transport_of(peer) - 1].name;
}

int Lobby::players() const {
  int players = 0;
  for (const auto& [founder, booking] : seats_.all()) {
    for (const Member& member : booking.party.members)
      players += member.slot && member.attendee.is_connected ? 1 : 0;
  }
  return players;
}

ServerStats Lobby::stats() const {
  ServerStats stats = log_.stats(seats_.rooms(), rules_.tick_rate);
  stats.transports.emplace_back();
  for (const FurtherTransport& further : options_.transports) stats.transports.push_back({further.name});
  for (const auto& [founder, booking] : seats_.all()) {
    if (booking.party.peer != PeerId::none) ++stats.transports[transport_of(booking.party.peer)].connections;
  }
  return stats;
}

}  // namespace foothold
