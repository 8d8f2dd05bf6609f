#pragma once

#include <string>

#include "foothold/server.hpp"
#include "server/lobby/room_directory.hpp"

namespace foothold {

/// What an operator learns from a lobby: notices as things happen, and totals.
class LobbyLog {
 public:
  explicit LobbyLog(const ServerOptions& options) : options_(options) {}

  void joined(const Room& room, const Attendee& who);
  void resumed(const Room& room, const Attendee& who);
  void dropped(const Room& room, const Attendee& who);
  void changed_role(const Room& room, const Attendee& who);
  void moved(const Room& to, const Attendee& who);
  void left(const Room& room, const Attendee& who, Reason reason) const;
  /// Someone who was in no room. This counts it too.
  void refused(const Refusal& refusal);
  void room_failed(const Room& room, const std::string& detail) const;

  /// Someone whom the server has removed, or kept from another room or role.
  void count_refusal(Reason reason) { ++totals_.refusals[reason]; }
  void count_malformed() { ++totals_.malformed_messages; }

  /// Its own totals, and all that the rooms know.
  [[nodiscard]] ServerStats stats(const RoomDirectory& rooms, int tick_rate) const;

 private:
  void notify(ServerNotice::Kind kind, const Room& room, const Attendee& who, Reason reason = Reason::none,
              const std::string& detail = {}) const;

  const ServerOptions& options_;
  ServerStats totals_;
};

}  // namespace foothold
