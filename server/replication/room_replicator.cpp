#include "server/replication/room_replicator.hpp"

#include <algorithm>

#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/room_codec.hpp"

namespace foothold {
namespace {

// A client may ask for a few keyframes in quick succession, and then for one in each period.
constexpr int kKeyframeBurst = 3;
constexpr int kKeyframePeriodSeconds = 2;

}  // namespace

void RoomReplicator::receive(const InputPacket& packet) {
  // A request that does not count every keyframe sent will be answered by one that is on its way.
  is_keyframe_wanted_ = !packet.requests.empty() && packet.requests.front() == keyframes_;
  if (!base_) return;
  const Tick last = context_.island->final_tick();
  const std::uint32_t age = static_cast<std::uint32_t>(last.count) - packet.hash;
  base_ = std::max(*base_, last - std::int64_t{age});
}

Bytes RoomReplicator::write(Tick now, std::size_t max_bytes) {
  const int tick_rate = context_.rules.tick_rate;
  const Tick last = context_.island->final_tick();
  if (!base_ || last - *base_ >= history_ticks(tick_rate) || (is_keyframe_wanted_ && now >= next_keyframe_))
    send_keyframe(now);

  const auto fits = [&](const std::optional<Bytes>& entries) {
    return entries && entries->size() <= max_bytes;
  };
  RoomEntryCache& cache = context_.room_entries;
  if (const std::optional<Bytes> entries = cache.since(*base_, true); fits(entries)) return *entries;
  if (const std::optional<Bytes> entries = cache.since(*base_, false); fits(entries)) return *entries;
  send_ticks();
  // Two bits and an aim for each pawn, which any budget holds.
  return cache.since(last, false).value();
}

void RoomReplicator::send_keyframe(Tick now) {
  base_ = context_.island->final_tick();
  send_reliably(encode(context_.island->timeline().keyframe(*base_)), true);
  ++keyframes_;
  const int period = kKeyframePeriodSeconds * context_.rules.tick_rate;
  next_keyframe_ = std::max(next_keyframe_, now - (kKeyframeBurst - 1) * period) + period;
  is_keyframe_wanted_ = false;
}

void RoomReplicator::send_ticks() {
  const CommittedInputs& inputs = context_.island->inputs();
  const Tick last = context_.island->final_tick();
  const std::span<const Command> commands = context_.island->timeline().commands_between(*base_, last);
  RoomTicks ticks{*base_ + 1, static_cast<int>(last - *base_), {}, {commands.begin(), commands.end()}};
  for (Tick tick = ticks.first; tick <= last; ++tick) {
    for (std::size_t pawn = 0; pawn < inputs.pawns(); ++pawn) {
      if (inputs.at(tick, pawn) != inputs.at(tick - 1, pawn))
        ticks.changes.push_back({tick, static_cast<std::uint8_t>(pawn), inputs.at(tick, pawn)});
    }
  }
  send_reliably(encode(ticks), false);
  base_ = last;
}

void RoomReplicator::send_reliably(Bytes whole, bool is_keyframe) {
  while (!whole.empty()) {
    const Bytes part = whole.first(std::min(whole.size(), kWorldChunkBytes));
    whole = whole.subspan(part.size());
    context_.outbox.post(
        {peer_, context_.epoch, encode(RoomChunk{{part.begin(), part.end()}, is_keyframe, whole.empty()})});
  }
}

}  // namespace foothold
