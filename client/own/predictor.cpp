#include "client/own/predictor.hpp"

#include <algorithm>

#include "client/recording/client_recording.hpp"

namespace foothold {
namespace {

// Over half a minute, which is longer than any stall that a connection survives.
constexpr int kLedgerHistories = 8;

}  // namespace

Predictor::Predictor(const Arena& arena, PlayerId player, const Verdict& start, Tick sent_through,
                     std::vector<ClientEvent>& events, ClientStats& stats, ClientRecording* recording)
    : controller_(arena.controller()),
      frames_(2 * history_ticks(arena.tick_rate())),
      ledger_(player, arena.tick_rate() / 6, events),
      stats_(stats),
      recording_(recording),
      confirmed_(start.tick),
      unsure_through_(std::max(start.tick, sent_through)) {
  frames_.put(start.tick, {{}, start.state, start.game});
  go_back_to(start.tick);
}

const CharacterState* Predictor::state_at(Tick tick) const {
  const Frame* frame = tick <= pose_.tick ? frames_.find(tick) : nullptr;
  return frame == nullptr ? nullptr : &frame->state;
}

std::optional<Pose> Predictor::pose_at(Tick tick) {
  if (state_at(tick) == nullptr || state_at(tick - 1) == nullptr) return std::nullopt;
  Pose pose = Pose::at(controller_, tick, frames_[tick].state, frames_[tick].game);
  pose.from = frames_[tick - 1].state.position;
  return pose;
}

std::vector<replay::Step> Predictor::steps(Tick base, Tick last) const {
  std::vector<replay::Step> steps;
  for (Tick tick = last; tick >= base && state_at(tick) != nullptr; tick = tick - 1)
    steps.push_back({frames_[tick].input, {frames_[tick].state, frames_[tick].game}});
  std::reverse(steps.begin(), steps.end());
  return steps;
}

void Predictor::go_back_to(Tick tick) {
  pose_ = Pose::at(controller_, tick, frames_[tick].state, frames_[tick].game);
}

void Predictor::run(Input input, std::span<const Command> commands) {
  for (const Event& event : pose_.step(controller_, input, commands)) ledger_.add(event);
  frames_.put(pose_.tick, {input, pose_.state, pose_.game});
}

void Predictor::predict(Input input) {
  if (recording_ != nullptr) recording_->predicting(pose_);
  run(input);
  if (recording_ != nullptr) recording_->predicted(input, pose_);
  if (pose_.teleported) fade_.clear();
  ++stats_.ticks;
  // Even a server that never confirms anything cannot make the ledger grow for ever.
  ledger_.settle(pose_.tick - kLedgerHistories * frames_.capacity());
}

void Predictor::reconcile(const Verdict& verdict) {
  if (verdict.tick <= confirmed_) return;
  if (!guessed_after_ && verdict.lost_inputs) guessed_after_ = verdict.guessed_after;
  if (state_at(verdict.tick) == nullptr) {
    unsure_through_ = std::max(unsure_through_, verdict.tick);
    return;
  }

  const std::optional<Tick> base = verdict.guessed_after;
  const bool told = !base || (verdict.guesses_listed && state_at(std::max(*base, confirmed_)) != nullptr);
  const bool explained = told && confirmed_ >= unsure_through_;
  const bool differs =
      frames_[verdict.tick].state != verdict.state || frames_[verdict.tick].game != verdict.game;
  ClientRecording::Steps wrong;
  if (differs && recording_ != nullptr) wrong = steps(confirmed_, verdict.tick);
  const std::optional<Tick> first_guess = told ? adopt_guesses(verdict) : std::nullopt;
  if (differs) ++stats_.corrections;
  if (!wrong.empty())
    recording_->corrected(std::move(wrong), steps(confirmed_, verdict.tick), verdict,
                          explained && state_at(confirmed_) != nullptr);
  if (differs || first_guess) {
    // Guesses that cannot be replayed leave no telling which events happened, so theirs are all taken back.
    const Tick first = first_guess.value_or(verdict.tick + 1);
    replay(first, explained || !guessed_after_ ? first : std::min(first, *guessed_after_ + 1), verdict,
           explained);
  }

  if (!told) unsure_through_ = std::max(unsure_through_, verdict.tick);
  confirm(verdict.tick);
}

void Predictor::rethink(Tick first) {
  first = std::max(first, confirmed_ + 1);
  if (first > pose_.tick) return;
  if (state_at(first - 1) == nullptr) {
    unsure_through_ = std::max(unsure_through_, pose_.tick);
    return;
  }
  const Pose before = pose_;
  ClientRecording::Steps wrong;
  if (recording_ != nullptr) wrong = steps(first - 1, pose_.tick);
  ledger_.begin_replay(first);
  go_back_to(first - 1);
  catch_up_with(before);
  if (pose_.hash() == before.hash()) return;
  ++stats_.corrections;
  if (recording_ != nullptr) recording_->rethought(std::move(wrong), pose_.tick);
}

void Predictor::confirm(Tick tick) {
  confirmed_ = tick;
  guessed_after_.reset();
  ledger_.settle(tick);
}

/// Puts the inputs that the server applied in place of those that it never got. Returns the first tick that
/// differs, by its input or by a command.
std::optional<Tick> Predictor::adopt_guesses(const Verdict& verdict) {
  std::optional<Tick> first;
  if (!verdict.guessed_after) return first;
  for_each_input(verdict.changes, *verdict.guessed_after, verdict.tick, verdict.base_input,
                 [&](Tick tick, Input input) {
                   if (tick <= confirmed_ || frames_[tick].input == input) return;
                   frames_[tick].input = input;
                   if (!first) first = tick;
                 });
  for (const Command& command : verdict.commands) {
    if (command.tick > confirmed_) first = std::min(first.value_or(command.tick), command.tick);
  }
  return first;
}

/// Replaying with the server's own inputs tells a lost input from a bug, and finds the true events.
void Predictor::replay(Tick first, Tick first_doubted, const Verdict& verdict, bool explained) {
  const Pose before = pose_;
  ledger_.begin_replay(first_doubted);
  go_back_to(first - 1);
  bool was_moved = false;
  while (pose_.tick < verdict.tick) {
    run(frames_[pose_.tick + 1].input, verdict.commands);
    was_moved = was_moved || pose_.teleported;
  }
  if (explained && (pose_.state != verdict.state || pose_.game != verdict.game)) ++stats_.desyncs;

  frames_[verdict.tick].state = verdict.state;
  frames_[verdict.tick].game = verdict.game;
  go_back_to(verdict.tick);
  catch_up_with(before);
  if (was_moved) fade_.clear();
}

/// Ends a replay.
void Predictor::catch_up_with(const Pose& before) {
  while (pose_.tick < before.tick) run(frames_[pose_.tick + 1].input);
  ledger_.end_replay();
  fade_.absorb(to_metres(before.state.position), to_metres(pose_.state.position));
}

bool Predictor::rewind(Tick tick) {
  tick = std::max(tick, confirmed_);
  if (tick >= pose_.tick) return true;
  ledger_.begin_replay(tick + 1);
  ledger_.end_replay();
  if (state_at(tick) == nullptr) return false;
  // The server may yet apply inputs that were sent for the ticks now forgotten.
  unsure_through_ = std::max(unsure_through_, pose_.tick);
  go_back_to(tick);
  return true;
}

void Predictor::describe(Tick tick, InputPacket& packet) const {
  packet.newest = pose_.tick;
  packet.hash = static_cast<std::uint32_t>(pose_.hash());
  packet.inputs.clear();
  for (tick = std::max(tick, confirmed_) + 1; tick <= pose_.tick; ++tick)
    packet.inputs.push_back(frames_[tick].input);
}

}  // namespace foothold
