#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "foothold/transport.hpp"
#include "server/room/room.hpp"
#include "shared/net/protocol/control.hpp"

namespace foothold {

using TokenId = decltype(Identity::token_id);

/// A player's place in a room. It outlasts a lost connection.
struct Seat {
  PlayerId player;
  Room& room;
  Slot slot;
  std::string ticket;            ///< Whoever shows it may resume.
  std::optional<TokenId> token;  ///< ...and they must hold this token as well.
  PeerId peer = PeerId::none;
  std::optional<Time> vacate_at{};  ///< While it has no peer.
};

/// Who may come in, and where they sit. Rooms are made on demand and removed when empty.
class Seats {
 public:
  using Rooms = std::map<std::string, Room>;

  /// `clock` is the rooms'.
  Seats(const RoomRules& rules, int max_players, const Tick& clock)
      : rules_(rules), clock_(clock), max_players_(max_players) {}

  /// The seat that a ticket resumes, or null.
  Seat* find_by_ticket(const std::string& ticket, const std::optional<Identity>& identity);
  Seat* find(PlayerId player);

  /// Why a newcomer cannot join, or `none`. An older seat of the same player counts as given up.
  [[nodiscard]] Reason obstacle(const Hello& hello, const std::optional<Identity>& identity) const;
  /// Needs no obstacle and no older seat. It spends the token.
  Seat& add(const Hello& hello, const std::optional<Identity>& identity, Time now);
  /// Call `Room::remove` first.
  void remove(Seat& seat);

  /// Forgets tokens that have expired anyway. Returns the seats whose players have not come back in time.
  std::vector<Seat*> expire(Time now);

  [[nodiscard]] Rooms& rooms() { return rooms_; }
  [[nodiscard]] const Rooms& rooms() const { return rooms_; }
  [[nodiscard]] const std::map<PlayerId, Seat>& all() const { return seats_; }
  /// Of all rooms there have been.
  [[nodiscard]] RoomCounts counts() const;

 private:
  Room& room_for(const std::string& name);

  const RoomRules& rules_;
  const Tick& clock_;
  std::size_t max_players_;
  Rooms rooms_;
  std::set<std::string> public_rooms_;  // Made for players who named none, who are put in no other.
  std::map<PlayerId, Seat> seats_;
  std::set<TokenId> spent_tokens_;
  std::multimap<Time, TokenId> token_expiries_;
  std::uint64_t rooms_made_ = 0;
  std::uint64_t guests_ = 0;
  RoomCounts closed_rooms_;
};

}  // namespace foothold
