#include "shared/replay/room_playback.hpp"

#include <algorithm>
#include <utility>

namespace foothold::replay {

RoomPlayback::RoomPlayback(const Stage& stage, const Abilities& abilities,
                           std::shared_ptr<ShapeSwitches> switches, Tick tick)
    : log_(stage.room),
      environment_{stage.world, abilities, std::move(switches)},
      switch_reader_(*environment_.switches) {
  switch_reader_.restart(stage);
  const std::size_t goal = log_.run_reaching(tick);
  std::size_t start = goal;
  while (log_.runs()[start].stored.keyframe.empty()) --start;
  begin_run(start);
  while (timeline_->now() + 1 < tick) advance();
}

void RoomPlayback::begin_run(std::size_t index) {
  const RoomRun& run = log_.runs()[run_ = index].stored;
  if (!run.keyframe.empty()) {
    const Keyframe keyframe = decode_keyframe(run.keyframe, environment_.world);
    if (!timeline_ || timeline_->keyframe(timeline_->now()) != keyframe) {
      if (timeline_ && !run.corrected) diverge(keyframe.tick, keyframe.tick);
      switch_reader_.advance(keyframe.tick);
      timeline_.emplace(environment_, keyframe, 2);
      inputs_ = keyframe.inputs;
    }
  }
  ticks_ = decode_room_ticks(run.ticks, inputs_.size());
  next_change_ = hash_ = 0;
  timeline_->forget_commands(timeline_->now());
  for (const Command& command : ticks_.commands) timeline_->schedule(command);
}

void RoomPlayback::advance() {
  if (is_checked()) begin_run(run_ + 1);
  const Tick tick = timeline_->now() + 1;
  switch_reader_.advance(tick);
  for (; next_change_ < ticks_.changes.size() && ticks_.changes[next_change_].tick == tick; ++next_change_)
    inputs_[ticks_.changes[next_change_].pawn] = ticks_.changes[next_change_].input;
  timeline_->advance(inputs_);
  hash_ = folded(hash_, timeline_->room_hash(tick));
  if (is_checked() && hash_ != log_.runs()[run_].stored.hash) diverge(ticks_.first, tick);
}

void RoomPlayback::diverge(Tick first, Tick last) {
  if (!divergence_) divergence_ = {PlayerId::none, first, last};
}

void RoomPlayback::list_characters(std::vector<ReplayCharacter>& characters) const {
  characters.clear();
  const RoomState& room = timeline_->room();
  for (std::size_t index = 0; index < timeline_->pawns(); ++index) {
    if (!room.is_present(index)) continue;
    const Pawn& pawn = timeline_->pawn(index);
    characters.push_back({room.players[index], pawn.input, pawn.state.character, pawn.state.game,
                          pawn.result.ground, pawn.result.events});
    for (const auto& [owner, event] : timeline_->room_events()) {
      if (owner == room.players[index]) characters.back().events.push(event);
    }
  }
}

}  // namespace foothold::replay
