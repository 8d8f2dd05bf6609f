#include "server/lobby/lobby.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr Time kHelloTime = 5s;
constexpr Time kSweepInterval = 250ms;
// A client sends a packet a tick. A stalled network may deliver a whole timeout's worth at once.
constexpr int kPacketsPerTick = 2;
constexpr int kBurstSeconds = 30;
// Damage on the way is rare, since UDP has a checksum.
constexpr Time kJunkInterval = 1s;
constexpr int kJunkBurst = 16;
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
      seats_(rules, options.max_players, clock) {}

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
        log_.count_refusal(event->reason);
        log_.refused(event->reason);
        break;
    }
  }
  // A client sends nothing while it downloads, so progress counts as hearing from it.
  downloads_.send([&](PeerId peer) { sessions_.find(peer)->heard = now; });
  std::erase_if(closing_, [&](const Closing& closing) {
    const bool done = now >= closing.deadline || transport_.backlog(closing.peer) == 0;
    if (done) transport_.close(closing.peer, closing.reason);
    return done;
  });
  if (now >= next_sweep_) sweep();
}

void Lobby::open(const TransportEvent& event) {
  const TokenBucket packets(duration_of(1, rules_.tick_rate) / kPacketsPerTick,
                            kBurstSeconds * rules_.tick_rate);
  const TokenBucket messages(kGameMessageInterval,
                             kGameMessageBurst + static_cast<int>(kBurstSeconds * 1s / kGameMessageInterval));
  Session session{.heard = now_.running,
                  .packets = packets,
                  .junk = TokenBucket(kJunkInterval, kJunkBurst),
                  .messages = messages};
  if (event.identity != nullptr) session.identity = std::make_unique<Identity>(*event.identity);
  session.number = ++sessions_opened_;
  sessions_.add(event.peer, std::move(session));
}

void Lobby::take_message(Session& session, const TransportEvent& event) {
  if (session.seat != nullptr && event.channel == Channel::reliable &&
      take_game_message(event.peer, session, event.data))
    return;
  if (!session.packets.spend(now_.real)) {
    expel(event.peer, Reason::flooding);
    return;
  }
  if (session.seat != nullptr && event.channel == Channel::unreliable && take_input(session, event.data))
    return;
  if (session.seat == nullptr && event.channel == Channel::reliable) {
    if (const std::optional<Hello> hello = decode_hello(event.data)) {
      take_hello(event.peer, session.identity ? std::optional(*session.identity) : std::nullopt, *hello);
      return;
    }
  }
  log_.count_malformed();
  if (!session.junk.spend(now_.real)) expel(event.peer, Reason::malformed);
}

bool Lobby::take_input(Session& session, Bytes message) {
  if (!decode(message, tick_, packet_)) return false;
  session.heard = now_.running;
  session.room->receive(*session.connection, packet_, now_.last_due);
  return true;
}

bool Lobby::take_game_message(PeerId peer, Session& session, Bytes message) {
  const std::optional<GameMessage> decoded = decode_to_game(message);
  if (!decoded) return false;
  if (session.messages.spend(now_.real)) {
    session.room->receive_message(session.seat->slot, decoded->bytes);
  } else {
    expel(peer, Reason::flooding);
  }
  return true;
}

void Lobby::take_hello(PeerId peer, const std::optional<Identity>& identity, const Hello& hello) {
  if (hello.version != kProtocolVersion || hello.game != rules_.abilities.version) {
    expel(peer, hello.version != kProtocolVersion ? Reason::wrong_version : Reason::wrong_game);
    return;
  }
  if (!hello.ticket.empty()) {
    Seat* kept = seats_.find_by_ticket(hello.ticket, identity);
    if (kept == nullptr) {
      expel(peer, Reason::resume_failed);
      return;
    }
    // A client that gave up on a slow connection may have resumed on the next one before this hello came.
    if (kept->peer != PeerId::none && sessions_.find(kept->peer)->number > sessions_.find(peer)->number) {
      expel(peer, Reason::replaced);
      return;
    }
    seat(peer, *kept, hello);
    log_.resumed(*kept);
    return;
  }

  const Reason obstacle = draining_ ? Reason::draining : seats_.obstacle(hello, identity);
  if (obstacle != Reason::none) {
    expel(peer, obstacle);
    return;
  }
  if (Seat* older = identity ? seats_.find(identity->player) : nullptr) {
    older->peer == PeerId::none ? vacate(*older, Reason::replaced) : expel(older->peer, Reason::replaced);
  }
  Seat& fresh = seats_.add(hello, identity, now_.running);
  seat(peer, fresh, hello);
  log_.joined(fresh);
}

void Lobby::seat(PeerId peer, Seat& seat, const Hello& hello) {
  if (seat.peer == PeerId::none) {
    ++players_;
  } else {  // Its client has moved to a new address before the old connection was missed.
    transport_.close(seat.peer, Reason::replaced);
    sessions_.erase(seat.peer);
    downloads_.cancel(seat.peer);
  }
  seat.peer = peer;
  seat.vacate_at.reset();
  Session& session = *sessions_.find(peer);
  session.seat = &seat;
  session.room = &seat.room;
  session.connection = &seat.room.replication().connect(peer, {seat.slot}, tick_);
  session.heard = now_.running;

  session.known_world = hello.known_world;
  welcome(seat);
  if (draining_) transport_.send(peer, Channel::reliable, encode(Draining{}));
}

/// Tells a connected player its room's level.
void Lobby::welcome(const Seat& seat) {
  Session& session = *sessions_.find(seat.peer);
  if (!downloads_.cancel(seat.peer) && session.world) session.known_world = session.world->digest;
  session.world = downloads_.encoded(seat.room.world());
  transport_.send(
      seat.peer, Channel::reliable,
      encode(Welcome{seat.player, seat.room.name(), seat.ticket, tick_, seat.slot, rules_.snapshot_rate,
                     rules_.grace_ticks, session.world->digest, session.world->bytes.size(),
                     seat.room.replication().epoch(), rules_.has_game}));
  if (session.known_world != session.world->digest) downloads_.start(seat.peer, session.world);
}

void Lobby::serve_rooms() {
  std::vector<RoomRequests::Dismissal> dismissals;
  for (auto& [name, room] : seats_.rooms()) {
    const RoomRequests requests = room.take_requests();
    if (requests.failure) log_.room_failed(room, *requests.failure);
    dismissals.insert(dismissals.end(), requests.dismissals.begin(), requests.dismissals.end());
    if (!requests.new_level) continue;
    for (const PlayerId player : room.roster().ids_of_people()) {
      if (const Seat& seat = *seats_.find(player); seat.peer != PeerId::none) welcome(seat);
    }
    room.send(transport_);
  }
  for (const auto& [player, reason] : dismissals) {
    if (Seat* seat = seats_.find(player)) dismiss(*seat, reason);
  }
}

void Lobby::dismiss(Seat& seat, Reason reason) {
  log_.count_refusal(reason);
  if (seat.peer == PeerId::none) return vacate(seat, reason);
  closing_.push_back({seat.peer, reason, now_.running + kClosingTime});
  end(seat.peer, reason);
}

void Lobby::sweep() {
  next_sweep_ = now_.running + kSweepInterval;
  std::vector<std::pair<PeerId, Reason>> silent;
  sessions_.for_each([&](PeerId peer, const Session& session) {
    if (downloads_.is_waiting_its_turn(peer) ||
        now_.running - session.heard < (session.seat == nullptr ? kHelloTime : options_.timeout))
      return;
    const bool was_playing =
        session.seat != nullptr && session.seat->room.avatars()[session.seat->slot] != nullptr;
    silent.emplace_back(peer, was_playing ? Reason::timed_out : Reason::stalled);
  });
  std::sort(silent.begin(), silent.end());
  for (const auto& [peer, reason] : silent) expel(peer, reason);
  for (Seat* seat : seats_.expire(now_.running)) vacate(*seat, Reason::timed_out);
}

void Lobby::expel(PeerId peer, Reason reason) {
  transport_.close(peer, reason);
  log_.count_refusal(reason);
  if (sessions_.find(peer)->seat == nullptr) log_.refused(reason);
  end(peer, reason);
}

void Lobby::end(PeerId peer, Reason reason) {
  const Session* session = sessions_.find(peer);
  if (session == nullptr) return;
  Seat* seat = session->seat;
  sessions_.erase(peer);
  downloads_.cancel(peer);
  if (seat == nullptr) return;

  --players_;
  if (reason != Reason::timed_out || options_.resume_time == Time{}) {
    vacate(*seat, reason);
    return;
  }
  seat->peer = PeerId::none;
  seat->vacate_at = now_.running + options_.resume_time;
  seat->room.replication().close(seat->room.replication().connection_of(seat->slot), tick_);
  log_.dropped(*seat, reason);
}

void Lobby::vacate(Seat& seat, Reason reason) {
  log_.left(seat, reason);
  seat.room.remove(seat.slot, reason);
  // The room is about to be destroyed, so a failure in its `on_leave` must be logged now.
  if (seat.room.roster().people() == 0) {
    if (const std::optional<std::string> failure = seat.room.take_requests().failure)
      log_.room_failed(seat.room, *failure);
  }
  seats_.remove(seat);
}

void Lobby::drain() {
  if (std::exchange(draining_, true)) return;
  for (const auto& [player, seat] : seats_.all()) {
    if (seat.peer != PeerId::none) transport_.send(seat.peer, Channel::reliable, encode(Draining{}));
  }
}

void Lobby::shut_down() {
  // Each game gets its `on_leave`, in case it has something to save.
  for (const auto& [player, seat] : seats_.all()) {
    if (rules_.has_game) seat.room.remove(seat.slot, Reason::shut_down);
  }
  sessions_.for_each([&](PeerId peer, const Session&) { transport_.close(peer, Reason::shut_down); });
  for (const Closing& closing : closing_) transport_.close(closing.peer, closing.reason);
  transport_.flush(now_.running);
}

ServerStats Lobby::stats() const {
  ServerStats stats = log_.stats(seats_, rules_.tick_rate);
  stats.players = players_;
  return stats;
}

}  // namespace foothold
