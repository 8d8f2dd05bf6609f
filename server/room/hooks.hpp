#pragma once

#include <optional>
#include <string>

#include "server/players/party.hpp"

namespace foothold {

/// What a room tells its game. Each may call back into the room, and may throw, which ends the room.
class RoomHooks {
 public:
  virtual ~RoomHooks() = default;

  virtual void opened() = 0;
  /// Why it may not come in, or nothing.
  virtual std::optional<std::string> asked(const Attendee& applicant) = 0;
  virtual void arrived(const Attendee& person) = 0;
  virtual void dropped(PlayerId person) = 0;
  virtual void resumed(PlayerId person) = 0;
  virtual void refused(PlayerId person, Reason reason, const std::string& detail) = 0;
  /// A person's or an AI's character is about to go...
  virtual void vanishing(Slot slot) = 0;
  /// ...and then its person, or a spectator.
  virtual void leaving(const Attendee& person, Reason reason) = 0;
  virtual void message(PlayerId person, Bytes message) = 0;
  /// The slot's avatar has run one more tick.
  virtual void stepped(Slot slot) = 0;
  /// With contact: `stepped` has been called for every character of that tick.
  virtual void room_stepped() = 0;
  /// Every avatar has gone as far as it can.
  virtual void ticked() = 0;
};

}  // namespace foothold
