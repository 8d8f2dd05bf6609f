#include "server/players/input_queue.hpp"

#include <algorithm>

namespace foothold {

void InputQueue::put(Tick tick, const Waiting& waiting) {
  Recent& recent = recent_[place_of(tick)];
  if (recent.tick != tick && recent.tick > released_) {
    if (!overflow_) overflow_.emplace(2 * reach_ + 1);
    overflow_->put(recent.tick, recent.waiting);
  }
  recent = {tick, waiting};
}

int InputQueue::add(const InputPacket& packet, Tick now) {
  if (packet.inputs.empty()) return 0;
  const bool rewound = newest_ && packet.newest <= *newest_;
  int late = 0;
  Tick tick = packet.newest - static_cast<std::int64_t>(packet.inputs.size());
  for (const Input input : packet.inputs) {
    ++tick;
    const bool is_new = !newest_ || tick > *newest_;
    if (is_new && newest_ && (packet.newest - tick <= packet.held_back ? packet.newest : tick) < now) ++late;
    if ((!is_new && !rewound) || tick < now - reach_ || tick > now + reach_) continue;
    put(tick, {input, packet.view.value_or(ViewInfo{}).view_lag,
               tick == packet.newest ? std::optional(packet.hash) : std::nullopt});
  }
  newest_ = std::min(packet.newest, now + reach_);
  return late;
}

}  // namespace foothold
