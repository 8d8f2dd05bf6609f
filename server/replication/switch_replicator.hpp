// What one client knows of its room's switches.
//
// Mostly a snapshot holds all that the client has yet to acknowledge. When it cannot, they go reliably as one
// batch, and count as known from then on. A snapshot says how many batches it needs, and the client does not
// take it before it has those.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "foothold/transport.hpp"
#include "server/replication/switch_log.hpp"

namespace foothold {

class SwitchReplicator {
 public:
  /// What a client has that acknowledges a snapshot.
  struct Sent {
    std::uint64_t through = 0;
    std::uint32_t batches = 0;
  };

  SwitchReplicator(SwitchLog& log, int tick_rate) : log_(log), tick_rate_(tick_rate) {}

  void acknowledge(const Sent& sent);
  /// Adds all that the client lacks to a delta that has just been started. If that gives nothing, start it
  /// again and call `write_batch`.
  std::optional<Sent> write(Tick now, std::size_t max_bytes, GameDeltaWriter& writer);
  Sent write_batch(Tick now, GameDeltaWriter& writer);
  /// Hands over as much of the batches as the link has room for.
  void send(Transport& transport, PeerId peer);

 private:
  struct Notice {
    std::uint32_t batch;
    Tick earliest;
  };

  Sent require_batches_in_force(Tick now, GameDeltaWriter& writer);

  SwitchLog& log_;
  int tick_rate_;
  std::uint64_t known_ = 0;
  std::uint32_t batches_ = 0;
  std::uint32_t in_force_ = 0;      // The last batch with a switch whose tick has come.
  std::uint32_t confirmed_ = 0;     // The client is known to have this many.
  std::vector<Notice> notices_;     // Of the batches that are not yet in force.
  bool is_batch_promised_ = false;  // A snapshot has asked for one that is not yet begun.
  std::vector<std::shared_ptr<const SwitchLog::Batch>> queue_;
  std::size_t queued_bytes_ = 0;
  std::size_t sent_bytes_ = 0;  // Of the first in the queue.
};

}  // namespace foothold
