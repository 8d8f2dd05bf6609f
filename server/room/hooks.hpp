#pragma once

#include "shared/net/protocol/protocol.hpp"

namespace foothold {

/// What a room tells its game. Each may call back into the room, and may throw, which ends the room.
class RoomHooks {
 public:
  virtual ~RoomHooks() = default;

  virtual void opened() = 0;
  virtual void joined(Slot slot) = 0;
  virtual void resumed(Slot slot) = 0;
  /// For AI too.
  virtual void leaving(Slot slot, Reason reason) = 0;
  virtual void message(Slot slot, Bytes message) = 0;
  /// The slot's avatar has run one more tick.
  virtual void stepped(Slot slot) = 0;
  /// With contact: `stepped` has been called for every character of that tick.
  virtual void room_stepped() = 0;
  /// Every avatar has gone as far as it can.
  virtual void ticked() = 0;
};

}  // namespace foothold
