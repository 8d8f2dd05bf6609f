#include "server/lobby/seats.hpp"

#include <charconv>

#include "shared/net/security/secrets.hpp"

namespace foothold {
namespace {

// About 140 MB. Tokens that live a minute reach it at 17,000 joins a second.
constexpr std::size_t kMaxSpentTokens = 1'000'000;

const std::string& room_wanted(const Hello& hello, const std::optional<Identity>& identity) {
  return identity && !identity->room.empty() ? identity->room : hello.room;
}

std::optional<TokenId> token_of(const std::optional<Identity>& identity) {
  return identity ? std::optional(identity->token_id) : std::nullopt;
}

/// The player's id, to look the seat up by, and then the secret.
std::string make_ticket(PlayerId player) {
  std::array<std::uint8_t, 24> secret{};
  fill_randomly(secret);
  return std::to_string(static_cast<std::uint64_t>(player)) + "." + to_base64(secret, Base64::url_safe);
}

}  // namespace

Seat* Seats::find(PlayerId player) {
  const auto found = seats_.find(player);
  return found == seats_.end() ? nullptr : &found->second;
}

Seat* Seats::find_by_ticket(const std::string& ticket, const std::optional<Identity>& identity) {
  std::uint64_t player = 0;
  std::from_chars(ticket.data(), ticket.data() + ticket.size(), player);
  Seat* seat = find(static_cast<PlayerId>(player));
  return seat != nullptr && same_secret(seat->ticket, ticket) && seat->token == token_of(identity) ? seat
                                                                                                   : nullptr;
}

Reason Seats::obstacle(const Hello& hello, const std::optional<Identity>& identity) const {
  if (identity && is_ai(identity->player)) return Reason::token_invalid;
  if (identity && identity->valid_for <= Time{}) return Reason::token_expired;
  if (identity && spent_tokens_.contains(identity->token_id)) return Reason::token_used;

  const auto older = identity ? seats_.find(identity->player) : seats_.end();
  const Room* giving_up = older == seats_.end() ? nullptr : &older->second.room;
  if ((seats_.size() >= max_players_ && giving_up == nullptr) || spent_tokens_.size() >= kMaxSpentTokens) {
    return Reason::server_full;
  }
  const auto room = rooms_.find(room_wanted(hello, identity));
  return room == rooms_.end() || room->second.roster().has_space() || &room->second == giving_up
             ? Reason::none
             : Reason::room_full;
}

Room& Seats::room_for(const std::string& name) {
  if (!name.empty()) {
    const auto found = rooms_.find(name);
    return found != rooms_.end()
               ? found->second
               : rooms_.try_emplace(name, rules_, name, rooms_made_++, clock_).first->second;
  }
  for (const std::string& open : public_rooms_) {
    if (rooms_.at(open).roster().has_space()) return rooms_.at(open);
  }
  for (std::uint64_t number = rooms_made_ + 1;; ++number) {
    const std::string fresh = "room-" + std::to_string(number);
    if (rooms_.contains(fresh)) continue;
    public_rooms_.insert(fresh);
    return room_for(fresh);
  }
}

Seat& Seats::add(const Hello& hello, const std::optional<Identity>& identity, Time now) {
  if (identity) {
    spent_tokens_.insert(identity->token_id);
    // A margin, in case the wall clock is set back a little.
    token_expiries_.emplace(now + identity->valid_for + std::chrono::minutes(1), identity->token_id);
  }
  PlayerId player = identity ? identity->player : static_cast<PlayerId>(++guests_);
  while (seats_.contains(player)) player = static_cast<PlayerId>(++guests_);
  Room& room = room_for(room_wanted(hello, identity));
  return seats_
      .emplace(player,
               Seat{player, room, room.roster().add(player, clock_), make_ticket(player), token_of(identity)})
      .first->second;
}

void Seats::remove(Seat& seat) {
  Room& room = seat.room;

  seats_.erase(PlayerId{seat.player});
  if (room.roster().people() > 0) return;
  closed_rooms_ += room.counts();
  public_rooms_.erase(room.name());
  rooms_.erase(rooms_.find(room.name()));
}

std::vector<Seat*> Seats::expire(Time now) {
  while (!token_expiries_.empty() && token_expiries_.begin()->first <= now) {
    spent_tokens_.erase(token_expiries_.extract(token_expiries_.begin()).mapped());
  }
  std::vector<Seat*> abandoned;
  for (auto& [player, seat] : seats_) {
    if (seat.vacate_at && *seat.vacate_at <= now) abandoned.push_back(&seat);
  }
  return abandoned;
}

RoomCounts Seats::counts() const {
  RoomCounts counts = closed_rooms_;
  for (const auto& [name, room] : rooms_) counts += room.counts();
  return counts;
}

}  // namespace foothold
