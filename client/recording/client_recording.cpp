#include "client/recording/client_recording.hpp"

#include <string>
#include <utility>

namespace foothold {
namespace {

constexpr Slot kOnlySlot = 0;
// Switches and names may keep coming while no tick is run.
constexpr std::size_t kSwitchesPerFlush = 1 << 20;
constexpr std::size_t kNamesPerFlush = 1 << 10;

std::string label_of(const Welcome& welcome) {
  const PlayerId first =
      welcome.seating.members.empty() ? PlayerId::none : welcome.seating.members.front().player;
  return "player-" + std::to_string(static_cast<std::uint64_t>(first)) + "-" + welcome.room;
}

}  // namespace

ClientRecording::ClientRecording(Recorder& recorder, const Welcome& welcome, const Abilities& abilities,
                                 const ClientStats& stats)
    : writer_(replay::open_file(recorder, label_of(welcome)), welcome.room, true, abilities),
      stats_(stats),
      room_(welcome.room) {}

void ClientRecording::named(PlayerId player, const std::string& name, Tick tick) {
  writer_.add(
      AttendanceNote{.kind = AttendanceNote::Kind::named, .tick = tick, .player = player, .name = name});
  if (++names_ % kNamesPerFlush == 0) writer_.flush();
}

void ClientRecording::level_began(const Environment& environment, const Welcome& welcome) {
  writer_.begin_level(environment.world, welcome.tick);
  environment_.emplace(environment);
  contact_.reset();
  if (environment.has_contact()) contact_.emplace(writer_, environment);
  switches_ = 0;
  has_track_ = false;
  next_ = welcome.tick;
}

void ClientRecording::switched(const ShapeSwitch& change) {
  writer_.add({next_, change});
  if (++switches_ % kSwitchesPerFlush == 0) writer_.flush();
  if (contact_) contact_->switched(change);
}

void ClientRecording::predicting(PlayerId player, const Timeline& timeline) {
  const Tick tick = timeline.now() + 1;
  if (std::exchange(player_, player) != player || !has_track_ || tick != next_) {
    writer_.join(kOnlySlot, player, tick, timeline.pawn().state);
    // The clock may have gone back. An empty group marks all switches as known by this tick.
    if (switches_ > 0) writer_.add(tick, SwitchGroup{tick});
    has_track_ = true;
  } else if (const bool was_corrected = timeline.hash() != hash_; was_corrected || state_due_) {
    writer_.keep(kOnlySlot, timeline.pawn().state, was_corrected);
  }
}

void ClientRecording::predicted(const Timeline& timeline) {
  next_ = timeline.now() + 1;
  hash_ = timeline.hash();
  state_due_ = writer_.step(kOnlySlot, timeline.pawn().input, {}, hash_);
  if (++unflushed_ticks_ < environment_->tick_rate()) return;
  unflushed_ticks_ = 0;
  writer_.flush();
}

replay::Correction ClientRecording::begin_correction(const Timeline& timeline, Tick base, Tick last) {
  replay::Correction correction{last};
  while (correction.base > base && timeline.remembers(correction.base - 1))
    correction.base = correction.base - 1;
  for (Tick tick = correction.base; tick <= last; ++tick)
    correction.predicted.push_back({timeline.input_at(tick), timeline.state_at(tick)});
  return correction;
}

void ClientRecording::corrected(replay::Correction correction, const Timeline& timeline,
                                std::span<const Command> commands, bool was_overridden) {
  for (const Command& command : commands) {
    if (command.tick > correction.base && command.tick <= correction.last())
      correction.commands.push_back(command);
  }
  correction.inputs_lost = std::exchange(lost_inputs_, stats_.lost_inputs) != stats_.lost_inputs ||
                           !environment_->has_game || !was_overridden;
  add(std::move(correction), timeline);
}

/// The ticks are run again here, where the game's abilities are, so that explaining needs none.
void ClientRecording::add(replay::Correction correction, const Timeline& timeline) {
  correction.rerun = {correction.predicted.front()};
  Timeline rerun(*environment_, correction.base, {&correction.rerun.front().state, 1}, 1);
  for (const Command& command : correction.commands) rerun.schedule(command);
  while (rerun.now() < correction.last()) {
    rerun.advance(timeline.input_at(rerun.now() + 1));
    correction.rerun.push_back({rerun.pawn().input, rerun.pawn().state});
  }
  writer_.add(std::move(correction));
}

}  // namespace foothold
