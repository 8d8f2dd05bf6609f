#pragma once

#include <string>

#include "foothold/server.hpp"
#include "server/lobby/seats.hpp"

namespace foothold {

/// What an operator learns from a lobby: notices as things happen, and totals.
class LobbyLog {
 public:
  explicit LobbyLog(const ServerOptions& options) : options_(options) {}

  void joined(const Seat& seat);
  void resumed(const Seat& seat);
  void dropped(const Seat& seat, Reason reason) const { notify(ServerNotice::Kind::dropped, seat, reason); }
  void left(const Seat& seat, Reason reason) const { notify(ServerNotice::Kind::left, seat, reason); }
  /// Someone who had no seat.
  void refused(Reason reason) const;
  void room_failed(const Room& room, const std::string& detail) const;

  /// A connection that the server has turned away or ended.
  void count_refusal(Reason reason) { ++totals_.refusals[reason]; }
  void count_malformed() { ++totals_.malformed_messages; }

  /// Its own totals, and all that the rooms know.
  [[nodiscard]] ServerStats stats(const Seats& seats, int tick_rate) const;

 private:
  void notify(ServerNotice::Kind kind, const Seat& seat, Reason reason = Reason::none) const;

  const ServerOptions& options_;
  ServerStats totals_;
};

}  // namespace foothold
