#pragma once

#include <cstdint>
#include <vector>

#include "server/players/avatar.hpp"
#include "shared/net/protocol/snapshot.hpp"

namespace foothold {

/// Clients that see everyone, and have had the same snapshot, all need the same entries next. Those are
/// written once, so that in the usual case a snapshot costs no more in a room of 256 than in a small one.
class CommonEntries {
 public:
  /// For a client that knew everything `header.usual_span` ticks ago. False if it would be over `max_bytes`.
  bool write(const SnapshotHeader& header, std::size_t max_bytes, Avatars avatars, SnapshotWriter& writer,
             Buffer& message);

 private:
  struct Written {
    int span = 0;
    std::size_t size = 0;
    Buffer entries;  // Left as they were when they fit in no message.
    std::uint16_t checksum = 0;
  };

  const Written& entries_for(const SnapshotHeader& header, Avatars avatars, SnapshotWriter& writer);

  Tick tick_;
  std::uint64_t rounds_ = 0;
  std::size_t count_ = 0;  // Of `written_`, for this tick; the rest keep their memory.
  std::vector<Written> written_;
};

}  // namespace foothold
