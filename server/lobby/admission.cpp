// The lobby's dealings with parties: hellos, guests, resuming, and what games ask for. `Seats` decides each,
// and this tells the client.
#include <utility>

#include "server/lobby/lobby.hpp"

namespace foothold {

bool Lobby::take(PeerId peer, Session& session, const Hello& hello) {
  if (session.booking != nullptr || session.greeting) return false;
  if (hello.version != kProtocolVersion || hello.game != rules_.abilities.version) {
    expel(peer, hello.version != kProtocolVersion ? Reason::wrong_version : Reason::wrong_game);
  } else if (!hello.ticket.empty()) {
    resume(peer, hello);
  } else if (hello.companions == 0) {
    admit(peer, {hello});
  } else {
    session.greeting = std::make_unique<Session::Greeting>(Session::Greeting{hello});
  }
  return true;
}

bool Lobby::take(PeerId peer, Session& session, const Introduction& introduction) {
  if (session.greeting) {
    session.greeting->companions.push_back(introduction);
    if (std::cmp_equal(session.greeting->companions.size(), session.greeting->hello.companions))
      admit(peer, *std::exchange(session.greeting, nullptr));
    return true;
  }
  if (session.booking == nullptr) return false;
  const std::uint8_t before = session.booking->party.seating_version;
  add_guest(peer, *session.booking, introduction);
  if (session.booking->party.seating_version != before) tell_seating(*session.booking);
  return true;
}

bool Lobby::take(PeerId peer, Session& session, Farewell farewell) {
  if (session.booking == nullptr) return false;
  Booking& booking = *session.booking;
  Member* const member = booking.party.find(farewell.local);
  if (member == nullptr) return true;  // It has just been removed anyway.
  if (booking.party.members.size() == 1) {
    close_soon(peer, Reason::left);
  } else {
    seats_.remove(booking, *member, Reason::left);
    tell_seating(booking);
  }
  return true;
}

void Lobby::resume(PeerId peer, const Hello& hello) {
  Booking* const booking = seats_.find_by_ticket(hello.ticket, sessions_.find(peer)->token.get());
  if (booking == nullptr) return expel(peer, Reason::resume_failed);
  if (const PeerId older = booking->party.peer; older != PeerId::none) {
    // A client that gave up on a slow connection may have resumed on the next one before this hello came.
    if (sessions_.find(older)->number > sessions_.find(peer)->number) return expel(peer, Reason::replaced);
    // Its client has moved to a new address before the old connection was missed.
    transport_.close(older, Reason::replaced);
    sessions_.erase(older);
    downloads_.cancel(older);
  }
  for (Member& member : booking->party.members) {
    member.is_resuming = true;
    member.attendee.is_connected = true;
    member.attendee.transport = transport_name(peer);
    log_.resumed(*booking->room, member.attendee);
  }
  attach(peer, *booking, hello);
}

void Lobby::admit(PeerId peer, const Session::Greeting& greeting) {
  const Hello& hello = greeting.hello;
  const std::shared_ptr<const Identity> token = sessions_.find(peer)->token;
  const Reason obstacle = draining_ ? Reason::draining : seats_.obstacle(hello, token.get());
  if (obstacle != Reason::none) return expel(peer, obstacle);
  if (token) {
    // The player's own booking goes, with any guests; or it goes from the one whose guest had its id.
    Booking* older = seats_.find_by_founder(token->player);
    if (older == nullptr) older = seats_.find(token->player);
    if (older != nullptr && older->party.peer != PeerId::none) {
      expel(older->party.peer, Reason::replaced);
    } else if (older != nullptr) {
      seats_.remove(*older, Reason::replaced);
    }
  }
  const auto [booking, refusal] = seats_.add(hello, token, transport_name(peer), now_.running);
  if (refusal) {
    log_.refused(refusal);
    transport_.send(peer, Channel::reliable,
                    encode(Dismissal{hello.first.local, refusal.reason, refusal.detail}));
    return close_soon(peer, refusal.reason);
  }
  for (const Introduction& companion : greeting.companions) add_guest(peer, *booking, companion);
  attach(peer, *booking, hello);
}

void Lobby::add_guest(PeerId peer, Booking& booking, const Introduction& guest) {
  if (booking.party.find(guest.local) != nullptr) return log_.count_malformed();
  const Refusal refusal = draining_                                       ? Refusal{Reason::draining}
                          : sessions_.find(peer)->guests.spend(now_.real) ? seats_.add_guest(booking, guest)
                                                                          : Refusal{Reason::flooding};
  if (!refusal) return;
  log_.refused(refusal);
  transport_.send(peer, Channel::reliable, encode(Dismissal{guest.local, refusal.reason, refusal.detail}));
}

void Lobby::attach(PeerId peer, Booking& booking, const Hello& hello) {
  booking.party.peer = peer;
  booking.vacate_at.reset();
  Session& session = *sessions_.find(peer);
  session.booking = &booking;
  session.heard = now_.running;
  session.known_world = hello.known_world;
  connect(booking);
  if (draining_) transport_.send(peer, Channel::reliable, encode(Draining{}));
}

/// Gives a party that has a peer a connection in its room.
void Lobby::connect(Booking& booking) {
  Session& session = *sessions_.find(booking.party.peer);
  session.room = booking.room;
  session.connection = &booking.room->replication().connect(booking.party, tick_);
  session.allow_for(booking.party, rules_.tick_rate);
  welcome(booking);
}

/// Tells a connected party its room's level.
void Lobby::welcome(const Booking& booking) {
  const PeerId peer = booking.party.peer;
  Session& session = *sessions_.find(peer);
  if (!downloads_.cancel(peer) && session.world) session.known_world = session.world->digest;
  session.world = downloads_.encoded(booking.room->world());
  transport_.send(peer, Channel::reliable,
                  encode(Welcome{booking.party.seating(), booking.room->name(), booking.ticket, tick_,
                                 rules_.snapshot_rate, rules_.grace_ticks, session.world->digest,
                                 session.world->bytes.size(), session.connection->epoch(), rules_.has_game,
                                 booking.room->replication().schedule().phase}));
  if (session.known_world != session.world->digest) downloads_.start(peer, session.world);
}

void Lobby::tell_seating(const Booking& booking) {
  if (booking.party.peer == PeerId::none) return;
  sessions_.find(booking.party.peer)->allow_for(booking.party, rules_.tick_rate);
  transport_.send(booking.party.peer, Channel::reliable, encode(booking.party.seating()));
}

void Lobby::serve(Booking& booking, const RoomRequests::Request& request) {
  using Kind = RoomRequests::Request::Kind;
  Member& member = *booking.room->member(request.person);
  if (request.kind == Kind::dismiss) return dismiss(booking, member, request.reason);
  Refusal refusal;
  if (request.kind == Kind::move) {
    refusal = seats_.move(booking, request.room);
    if (!refusal && booking.party.peer != PeerId::none) connect(booking);
  } else if (member.attendee.is_spectator != (request.kind == Kind::make_spectator)) {
    refusal = {seats_.change_role(booking, member)};
    if (!refusal) tell_seating(booking);
  }
  if (!refusal) return;
  log_.count_refusal(refusal.reason);
  booking.room->refuse(request.person, refusal.reason, refusal.detail);
}

void Lobby::dismiss(Booking& booking, Member& member, Reason reason) {
  log_.count_refusal(reason);
  const PeerId peer = booking.party.peer;
  if (booking.party.members.size() == 1)
    return peer == PeerId::none ? seats_.remove(booking, reason) : close_soon(peer, reason);
  if (peer != PeerId::none) transport_.send(peer, Channel::reliable, encode(Dismissal{member.local, reason}));
  seats_.remove(booking, member, reason);
  tell_seating(booking);
}

}  // namespace foothold
