#include "server/lobby/seats.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "shared/net/security/secrets.hpp"
#include "shared/support/join_checks.hpp"

namespace foothold {
namespace {

const std::string& room_wanted(const Hello& hello, const Identity* token) {
  return token != nullptr && !token->room.empty() ? token->room : hello.room;
}

/// The founder's id, to look the booking up by, and then the secret.
std::string make_ticket(PlayerId founder) {
  std::array<std::uint8_t, 24> secret{};
  fill_randomly(secret);
  return std::to_string(static_cast<std::uint64_t>(founder)) + "." + to_base64(secret, Base64::url_safe);
}

bool is_same_token(const Identity* a, const Identity* b) {
  return a == nullptr || b == nullptr ? a == b : a->token_id == b->token_id;
}

}  // namespace

Seats::Seats(const RoomRules& rules, const ServerOptions& options, const Tick& clock, LobbyLog& log)
    : options_(options),
      log_(log),
      rooms_(rules, options.room_spectators, clock,
             [&log](const Room& room, const std::string& detail) { log.room_failed(room, detail); }) {}

Booking* Seats::find(PlayerId person) {
  const auto found = people_.find(person);
  return found == people_.end() ? nullptr : found->second;
}

Booking* Seats::find_by_founder(PlayerId founder) {
  const auto found = bookings_.find(founder);
  return found == bookings_.end() ? nullptr : &found->second;
}

Booking* Seats::find_by_ticket(const std::string& ticket, const Identity* token) {
  std::uint64_t founder = 0;
  std::from_chars(ticket.data(), ticket.data() + ticket.size(), founder);
  Booking* const booking = find_by_founder(PlayerId{founder});
  const bool matches = booking != nullptr && same_secret(booking->ticket, ticket) &&
                       is_same_token(booking->token.get(), token);
  return matches ? booking : nullptr;
}

Reason Seats::lack_of_space(bool for_spectator) const {
  if (!for_spectator) return held_.players >= options_.max_players ? Reason::server_full : Reason::none;
  const bool is_full = held_.spectators >= options_.max_spectators || options_.room_spectators == 0;
  return is_full ? Reason::spectators_full : Reason::none;
}

Reason Seats::obstacle(const Hello& hello, const Identity* token) const {
  const Member* older = nullptr;
  const Room* giving_up = nullptr;
  if (token != nullptr) {
    if (is_ai(token->player) || !is_player_name(token->name)) return Reason::token_invalid;
    if (const Reason spent = tokens_.obstacle(*token); spent != Reason::none) return spent;
    if (token->watch_only && !hello.spectate) return Reason::watch_only;
    if (const auto found = people_.find(token->player); found != people_.end()) {
      older = found->second->room->member(token->player);
      if (older->attendee.is_spectator == hello.spectate) giving_up = found->second->room;
    }
  }
  if (const Reason lack = lack_of_space(hello.spectate); lack != Reason::none && giving_up == nullptr)
    return lack;
  const auto room = rooms_.all().find(room_wanted(hello, token));
  if (room == rooms_.all().end() || &room->second == giving_up) return Reason::none;
  return rooms_.lack_of_space(room->second, {hello.spectate ? 0 : 1, hello.spectate ? 1 : 0});
}

/// A token's guest gets an id just below those of AI, far from any that a backend counts up to.
PlayerId Seats::unused_id(bool among_tokens) const {
  for (std::uint64_t number = admitted_ + 1;; ++number) {
    const PlayerId id{among_tokens ? std::uint64_t{0xFFFF'FFFE} << 32 | (number & 0xFFFF'FFFF) : number};
    if (!people_.contains(id) && !bookings_.contains(id)) return id;
  }
}

Seats::Admission Seats::add(const Hello& hello, const std::shared_ptr<const Identity>& token,
                            const std::string& transport, Time now) {
  const PlayerId id = token ? token->player : unused_id(false);
  Attendee person{.id = id,
                  .party = id,
                  .name = token && !token->name.empty() ? token->name : hello.first.name,
                  .join_data = hello.first.data,
                  .token_data = token ? token->data : Buffer{},
                  .is_spectator = hello.spectate,
                  .transport = transport};
  const int allowed = std::min(options_.local_players, token ? token->local_players : kMaxLocalPlayers);
  auto [room, refusal] = rooms_.place(
      {room_wanted(hello, token.get()), {&person, 1}, std::clamp(allowed - 1, 0, hello.companions)});
  if (refusal) return {nullptr, std::move(refusal)};
  if (token) {
    tokens_.spend(*token, now);
  } else {
    admitted_ = static_cast<std::uint64_t>(id);
  }
  Booking& booking = bookings_.emplace(id, Booking{id, room, make_ticket(id), token}).first->second;
  enter(booking, hello.first.local, std::move(person));
  return {&booking};
}

Refusal Seats::add_guest(Booking& booking, const Introduction& guest) {
  const Identity* const token = booking.token.get();
  if (token != nullptr && token->watch_only) return {Reason::watch_only};
  const int allowed =
      std::min(options_.local_players, token != nullptr ? token->local_players : kMaxLocalPlayers);
  if (std::cmp_greater_equal(booking.party.members.size(), allowed)) return {Reason::too_many_local_players};
  if (const Reason lack = lack_of_space(false); lack != Reason::none) return {lack};
  Attendee person{.id = unused_id(token != nullptr),
                  .party = booking.founder,
                  .name = guest.name,
                  .join_data = guest.data,
                  .token_data = token != nullptr ? token->data : Buffer{},
                  .transport = booking.party.members.front().attendee.transport};
  if (Refusal refusal = rooms_.obstacle(*booking.room, {{}, {&person, 1}})) return refusal;
  ++admitted_;
  enter(booking, guest.local, std::move(person));
  return {};
}

void Seats::enter(Booking& booking, LocalNumber local, Attendee person) {
  ++held(person);
  people_.emplace(person.id, &booking);
  Member& member = booking.party.members.emplace_back(Member{booking.party, local, std::move(person)});
  log_.joined(*booking.room, member.attendee);
  booking.room->add(member);
}

Reason Seats::change_role(Booking& booking, Member& member) {
  const bool will_watch = !member.attendee.is_spectator;
  if (!will_watch && booking.token && booking.token->watch_only) return Reason::watch_only;
  Reason lack = lack_of_space(will_watch);
  if (lack == Reason::none)
    lack = rooms_.lack_of_space(*booking.room, {will_watch ? 0 : 1, will_watch ? 1 : 0});
  if (lack != Reason::none) return lack;

  booking.room->remove(member, Reason::role_changed);
  --held(member.attendee);
  member.attendee.is_spectator = will_watch;
  ++held(member.attendee);
  log_.changed_role(*booking.room, member.attendee);
  booking.room->add(member);
  return Reason::none;
}

Refusal Seats::move(Booking& booking, const std::string& room) {
  Room& from = *booking.room;
  Party& party = booking.party;
  std::vector<Attendee> people;
  for (Member& member : party.members) {
    people.push_back(member.attendee);
    people.back().previous_room = from.name();
    people.back().handover = std::exchange(member.next_handover, {});
  }
  auto [to, refusal] = rooms_.place({room, people, 0, &from});
  if (refusal) return refusal;

  from.replication().disconnect(party, from.now());
  for (Member& member : party.members) from.remove(member, Reason::moved, to->name());
  party.epoch_offset =
      static_cast<Epoch>(party.epoch_offset + from.replication().epoch() + 1 - to->replication().epoch());
  booking.room = to;
  auto person = people.begin();
  for (Member& member : party.members) {
    member.attendee.previous_room = from.name();
    member.attendee.handover = std::move(person++->handover);
    log_.moved(*to, member.attendee);
    to->add(member);
  }
  rooms_.close_if_empty(from);
  return {};
}

void Seats::remove(Booking& booking, Member& member, Reason reason) {
  log_.left(*booking.room, member.attendee, reason);
  booking.room->remove(member, reason);
  --held(member.attendee);
  people_.erase(member.id());
  booking.party.members.remove_if([&](const Member& each) { return &each == &member; });
}

void Seats::remove(Booking& booking, Reason reason) {
  Room& room = *booking.room;
  room.replication().disconnect(booking.party, room.now());
  while (!booking.party.members.empty()) remove(booking, booking.party.members.front(), reason);
  bookings_.erase(PlayerId{booking.founder});
  rooms_.close_if_empty(room);
}

std::vector<Booking*> Seats::expire(Time now) {
  tokens_.expire(now);
  std::vector<Booking*> abandoned;
  for (auto& [founder, booking] : bookings_) {
    if (booking.vacate_at && *booking.vacate_at <= now) abandoned.push_back(&booking);
  }
  return abandoned;
}

}  // namespace foothold
