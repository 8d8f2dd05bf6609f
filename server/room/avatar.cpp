#include "server/room/avatar.hpp"

namespace foothold {

Avatar::Avatar(const World& world, PlayerId player, std::uint64_t serial, std::size_t spawn, Tick tick)
    : serial_(serial),
      final_(tick),
      last_lag_(tick),
      last_change_{tick},
      controller_(world),
      moments_(history_ticks(world.settings().tick_rate)),
      changes_(moments_.capacity()),
      lagging_(moments_.capacity()),
      player_(player) {
  latest_.state = controller_.spawn(spawn, tick + 1);
  moments_.put(tick, latest_);
}

void Avatar::step(Input input) {
  ++final_;
  if (input != latest_.input)
    last_change_ = changes_.put(final_, {final_, edit_code(latest_.input, input), last_change_.tick});
  latest_.input = input;
  controller_.step(latest_.state, input, final_);
  moments_.put(final_, latest_);
}

}  // namespace foothold
