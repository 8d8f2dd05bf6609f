#include "server/room/input_queue.hpp"

namespace foothold {

int InputQueue::add(const InputPacket& packet, Tick now) {
  if (packet.inputs.empty()) return 0;
  int late = 0;
  Tick tick = packet.newest - static_cast<std::int64_t>(packet.inputs.size());
  for (const Input input : packet.inputs) {
    ++tick;
    const bool is_new = !newest_ || tick > *newest_;
    if (is_new && newest_ && tick < now) ++late;
    if (tick < now - reach_ || tick > now + reach_) continue;
    if (tick == packet.newest) {
      waiting_.put(tick, {input, packet.hash});
    } else if (is_new || waiting_.find(tick) == nullptr || waiting_[tick].input != input) {
      waiting_.put(tick, {input, std::nullopt});
    }
  }
  newest_ = packet.newest;
  return late;
}

}  // namespace foothold
