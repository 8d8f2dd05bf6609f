#include "client/recording/client_recording.hpp"

#include <string>
#include <utility>

namespace foothold {
namespace {

constexpr Slot kOnlySlot = 0;

std::string label_of(const Welcome& welcome) {
  return "player-" + std::to_string(static_cast<std::uint64_t>(welcome.player)) + "-" + welcome.room;
}

Tick base_of(const ClientRecording::Steps& steps, Tick last) {
  return last - (static_cast<std::int64_t>(steps.size()) - 1);
}

}  // namespace

ClientRecording::ClientRecording(Recorder& recorder, const Welcome& welcome, const Abilities& abilities,
                                 const ClientStats& stats)
    : journal_(replay::open_file(recorder, label_of(welcome)), welcome.room, true, abilities),
      stats_(stats),
      player_(welcome.player),
      has_game_(welcome.has_game) {}

void ClientRecording::level_began(const Arena& arena, const Welcome& welcome) {
  journal_.begin_level(arena.world, welcome.tick);
  controller_ = arena.controller();
  last_switch_.reset();
  has_track_ = false;
  next_ = welcome.tick;
}

void ClientRecording::told(const ShapeSwitch& change) {
  journal_.add({next_, change});
  last_switch_ = change;
}

void ClientRecording::predicting(const Pose& pose) {
  if (!has_track_ || pose.tick + 1 != next_) {
    journal_.join(kOnlySlot, player_, pose.tick + 1, {pose.state, pose.game});
    // The clock may have gone back. Saying the last switch again says that all are known by now.
    if (last_switch_) journal_.add({pose.tick + 1, *last_switch_});
    has_track_ = true;
  } else if (const bool moved = pose.hash() != hash_; moved || state_due_) {
    journal_.keep(kOnlySlot, {pose.state, pose.game}, moved);
  }
}

void ClientRecording::predicted(Input input, const Pose& pose) {
  next_ = pose.tick + 1;
  hash_ = pose.hash();
  state_due_ = journal_.step(kOnlySlot, input, {}, hash_);
  if (++unflushed_ticks_ < controller_->world().settings().tick_rate) return;
  unflushed_ticks_ = 0;
  journal_.flush();
}

void ClientRecording::corrected(Steps predicted, const Steps& applied, const Verdict& verdict,
                                bool complete) {
  replay::Correction correction{base_of(predicted, verdict.tick), std::move(predicted)};
  for (const Command& command : verdict.commands) {
    if (command.tick > correction.base && command.tick <= verdict.tick)
      correction.commands.push_back(command);
  }
  correction.told = {verdict.state, verdict.game};
  correction.complete = complete;
  correction.inputs_lost = std::exchange(lost_inputs_, stats_.lost_inputs) != stats_.lost_inputs ||
                           !has_game_ || !verdict.guessed_after;
  add(std::move(correction), applied);
}

void ClientRecording::rethought(Steps predicted, Tick last) {
  const Steps applied = predicted;
  add({base_of(predicted, last), std::move(predicted)}, applied);
}

/// The ticks are run again here, where the game's abilities are, so that explaining needs none.
void ClientRecording::add(replay::Correction correction, const Steps& applied) {
  correction.rerun = applied;
  for (std::size_t i = 1; i < applied.size(); ++i) {
    auto& [character, game] = correction.rerun[i].state = correction.rerun[i - 1].state;
    step_with(*controller_, character, game, applied[i].input, correction.base + static_cast<std::int64_t>(i),
              correction.commands);
  }
  journal_.add(std::move(correction));
}

}  // namespace foothold
