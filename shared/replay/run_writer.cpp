#include "shared/replay/run_writer.hpp"

#include <utility>

namespace foothold::replay {

void RunWriter::step(const Timeline& timeline, Tick tick) {
  if (next_ && tick < *next_) return;
  const bool follows = std::exchange(follows_, true) && tick == next_;
  next_ = tick + 1;
  const std::span<const Command> commands = timeline.commands_between(tick - 1, tick);
  if (!follows || ticks_.count == kMaxSegmentTicks ||
      ticks_.commands.size() + commands.size() > kMaxRoomCommands)
    end_run();
  if (ticks_.count == 0) {
    ticks_.first = tick;
    run_.corrected = !follows;
    if (!follows || runs_since_keyframe_ >= runs_per_keyframe_) {
      run_.keyframe = encode(timeline.keyframe(tick - 1));
      runs_since_keyframe_ = 0;
    }
  }

  for (std::size_t pawn = 0; pawn < timeline.pawns(); ++pawn) {
    const Input input = timeline.input_at(tick, pawn);
    if (input != timeline.input_at(tick - 1, pawn))
      ticks_.changes.push_back({tick, static_cast<std::uint8_t>(pawn), input});
  }
  ticks_.commands.insert(ticks_.commands.end(), commands.begin(), commands.end());
  run_.hash = folded(run_.hash, timeline.room_hash(tick));
  ++ticks_.count;
}

void RunWriter::end_run() {
  if (ticks_.count == 0) return;
  run_.ticks = encode(ticks_);
  ended_.push_back(std::exchange(run_, {}));
  ticks_.count = 0;
  ticks_.changes.clear();
  ticks_.commands.clear();
  ++runs_since_keyframe_;
}

std::vector<RoomRun> RunWriter::take() {
  end_run();
  return std::exchange(ended_, {});
}

}  // namespace foothold::replay
