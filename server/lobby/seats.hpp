#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/lobby/lobby_log.hpp"
#include "server/lobby/room_directory.hpp"
#include "server/lobby/spent_tokens.hpp"

namespace foothold {

/// A party's claim to its places in a room. It outlasts a lost connection.
struct Booking {
  PlayerId founder;  ///< Who opened it, and may have left since.
  Room* room;
  std::string ticket;                     ///< Whoever shows it may resume...
  std::shared_ptr<const Identity> token;  ///< ...and must hold this as well.
  Party party{};
  std::optional<Time> vacate_at{};  ///< While it has no peer.
  bool was_heard = false;           ///< Its client has got as far as sending inputs.
};

/// Who may come in, where they are, and in which role. It knows nothing of connections but whose peer is
/// which.
class Seats {
 public:
  struct Admission {
    Booking* booking = nullptr;
    Refusal refusal{};
  };

  /// `clock` is the rooms'.
  Seats(const RoomRules& rules, const ServerOptions& options, const Tick& clock, LobbyLog& log);

  /// The booking that a ticket resumes, or null.
  Booking* find_by_ticket(const std::string& ticket, const Identity* token);
  Booking* find_by_founder(PlayerId founder);
  /// The one that this person is in, or null.
  Booking* find(PlayerId person);

  /// Why a newcomer cannot join, as far as that is known without a game. An older booking of the same player
  /// counts as given up.
  [[nodiscard]] Reason obstacle(const Hello& hello, const Identity* token) const;
  /// Needs no obstacle and no older booking. If it succeeds, it spends the token.
  Admission add(const Hello& hello, const std::shared_ptr<const Identity>& token,
                const std::string& transport, Time now);
  /// One more player on a connection.
  Refusal add_guest(Booking& booking, const Introduction& guest);
  Reason change_role(Booking& booking, Member& member);
  /// Afterwards the party has no connection in either room.
  Refusal move(Booking& booking, const std::string& room);
  /// For one of several.
  void remove(Booking& booking, Member& member, Reason reason);
  void remove(Booking& booking, Reason reason);

  /// Returns the bookings whose parties have not come back in time.
  std::vector<Booking*> expire(Time now);

  [[nodiscard]] RoomDirectory& rooms() { return rooms_; }
  [[nodiscard]] const RoomDirectory& rooms() const { return rooms_; }
  /// By founder.
  [[nodiscard]] std::map<PlayerId, Booking>& all() { return bookings_; }
  [[nodiscard]] const std::map<PlayerId, Booking>& all() const { return bookings_; }

 private:
  [[nodiscard]] Reason lack_of_space(bool for_spectator) const;
  [[nodiscard]] int& held(const Attendee& person) {
    return person.is_spectator ? held_.spectators : held_.players;
  }
  [[nodiscard]] PlayerId unused_id(bool among_tokens) const;
  void enter(Booking& booking, LocalNumber local, Attendee person);

  const ServerOptions& options_;
  LobbyLog& log_;
  std::map<PlayerId, Booking> bookings_;
  RoomDirectory rooms_;  // After the bookings, since a game may look at its people until it is destroyed.
  std::map<PlayerId, Booking*> people_;
  Headcount held_;  // Connected or not.
  SpentTokens tokens_;
  std::uint64_t admitted_ = 0;  // Of those whose id the server chose.
};

}  // namespace foothold
