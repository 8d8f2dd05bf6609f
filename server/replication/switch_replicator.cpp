#include "server/replication/switch_replicator.hpp"

#include <algorithm>

#include "shared/net/protocol/control.hpp"

namespace foothold {
namespace {

// The transport is given no more than this for one client, so that the game's messages are not held up for
// long.
constexpr std::size_t kMaxSwitchBacklog = std::size_t{32} << 10;
// A client with so many still to be sent gets no further batch until it has taken some.
constexpr std::size_t kMaxQueuedBatchBytes = std::size_t{1} << 20;

}  // namespace

void SwitchReplicator::acknowledge(const Sent& sent) {
  known_ = std::max(known_, sent.through);
  confirmed_ = std::max(confirmed_, sent.batches);
}

std::optional<SwitchReplicator::Sent> SwitchReplicator::write(Tick now, std::size_t max_bytes,
                                                              GameDeltaWriter& writer) {
  if (is_batch_promised_ || !log_.reaches(known_)) return std::nullopt;
  const std::span<const SwitchLog::Entry> unknown = log_.after(known_);
  if (unknown.empty()) return require_batches_in_force(now, writer);

  // They may replace a switch in any batch.
  if (batches_ > 0) writer.require_batches(batches_);
  // Once the log has forgotten one of them, the client would need every shape.
  const Tick nearly_forgotten = now - history_ticks(tick_rate_) * 3 / 4;
  for (const SwitchLog::Entry& entry : unknown) {
    if (entry.change.from < nearly_forgotten || !writer.add(entry.change, max_bytes)) return std::nullopt;
  }
  return Sent{unknown.back().number, batches_};
}

SwitchReplicator::Sent SwitchReplicator::write_batch(Tick now, GameDeltaWriter& writer) {
  if (queued_bytes_ >= kMaxQueuedBatchBytes) {
    is_batch_promised_ = true;
    writer.require_batches(batches_ + 1);
    return {};
  }
  const SwitchLog::Batch& batch = *queue_.emplace_back(log_.batch_after(known_, now));
  queued_bytes_ += batch.bytes.size();
  known_ = batch.through;
  is_batch_promised_ = false;
  notices_.push_back({++batches_, batch.earliest});
  return require_batches_in_force(now, writer);
}

SwitchReplicator::Sent SwitchReplicator::require_batches_in_force(Tick now, GameDeltaWriter& writer) {
  for (const auto& [batch, earliest] : notices_) {
    if (earliest <= now) in_force_ = std::max(in_force_, batch);
  }
  std::erase_if(notices_,
                [&](const Notice& notice) { return notice.batch <= std::max(in_force_, confirmed_); });
  if (in_force_ > confirmed_) writer.require_batches(in_force_);
  return {0, in_force_};
}

void SwitchReplicator::send(Transport& transport, PeerId peer) {
  while (!queue_.empty() && transport.backlog(peer) < kMaxSwitchBacklog) {
    const Bytes rest = Bytes(queue_.front()->bytes).subspan(sent_bytes_);
    const Bytes part = rest.first(std::min(rest.size(), kWorldChunkBytes));
    const bool is_last = part.size() == rest.size();
    transport.send(peer, Channel::reliable, encode(SwitchChunk{{part.begin(), part.end()}, is_last}));
    queued_bytes_ -= part.size();
    sent_bytes_ = is_last ? 0 : sent_bytes_ + part.size();
    if (is_last) queue_.erase(queue_.begin());
  }
}

}  // namespace foothold
