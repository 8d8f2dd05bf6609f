#pragma once

#include <cstdint>
#include <optional>

#include "server/replication/context.hpp"

namespace foothold {

/// What one client has of a room with contact. That is one tick, its base: it has, or is reliably being sent,
/// a keyframe and every input and command from there up to the base. Snapshots repeat all that came after.
class RoomReplicator {
 public:
  RoomReplicator(ReplicationContext& context, PeerId peer) : context_(context), peer_(peer) {}

  /// Takes the packet's acknowledgement, and its request.
  void receive(const InputPacket& packet);
  /// The entries for the snapshot of `now`, in at most `max_bytes`. What does not fit is sent reliably.
  Bytes write(Tick now, std::size_t max_bytes);

 private:
  void send_keyframe(Tick now);
  void send_ticks();
  void send_reliably(Bytes whole, bool is_keyframe);

  ReplicationContext& context_;
  PeerId peer_;
  std::optional<Tick> base_;
  std::uint8_t keyframes_ = 0;  // Sent so far. It wraps.
  Tick next_keyframe_;          // The earliest at which a request is answered.
  bool is_keyframe_wanted_ = false;
};

}  // namespace foothold
