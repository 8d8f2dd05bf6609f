#include "server/room/avatar.hpp"

namespace foothold {

Avatar::Avatar(const World& world, PlayerId player, std::uint64_t serial, std::size_t spawn, Tick tick)
    : serial_(serial),
      final_(tick),
      last_change_(tick),
      changes_(history_ticks(world.settings().tick_rate)),
      progress_(changes_.capacity()),
      moments_(changes_.capacity()),
      player_(player),
      controller_(world) {
  position_ = moments_.put(tick, {controller_.spawn(spawn, tick + 1), {}}).state.position;
}

void Avatar::step(Input input) {
  const Moment& before = latest();
  ++final_;
  if (input != before.input) {
    changes_.put(final_, {edit_code(before.input, input), last_change_});
    last_change_ = final_;
  }
  Moment& moment = moments_.put(final_, {before.state, input});
  controller_.step(moment.state, input, final_);
  position_ = moment.state.position;
}

}  // namespace foothold
