#include "client/prediction/predictor.hpp"

#include <algorithm>

namespace foothold {
namespace {

// Over half a minute, which is longer than any stall that a connection survives.
constexpr int kHistoriesOfEvents = 8;

}  // namespace

Predictor::Predictor(const Environment& environment, PlayerId player, const AuthoritativeState& start,
                     Tick sent_through, std::vector<ClientEvent>& events, ClientStats& stats,
                     ClientRecording* recording)
    : player_(player),
      timeline_(environment, start.tick, {&start.state, 1}, 2 * history_ticks(environment.tick_rate())),
      leaps_(timeline_.capacity()),
      events_(player, environment.tick_rate() / 6, events),
      stats_(stats),
      recording_(recording),
      confirmed_(start.tick),
      inputs_unknown_through_(std::max(start.tick, sent_through)) {}

void Predictor::predict(Input input) {
  if (recording_ != nullptr) recording_->predicting(player_, timeline_);
  timeline_.advance(input);
  note_tick();
  if (recording_ != nullptr) recording_->predicted(timeline_);
  if (timeline_.pawn().teleported()) smoothing_.clear();
  ++stats_.ticks;
  // Even a server that never confirms anything cannot make the list of events grow for ever.
  events_.settle(timeline_.now() - kHistoriesOfEvents * timeline_.capacity());
}

void Predictor::reconcile(const AuthoritativeState& server) {
  if (server.tick <= confirmed_) return;
  if (!inputs_lost_after_ && server.lost_inputs) inputs_lost_after_ = server.overridden_after;
  if (!timeline_.remembers(server.tick)) return mark_unknown(server.tick);

  const bool knows_overrides =
      !server.overridden_after ||
      (server.lists_overrides && timeline_.remembers(std::max(*server.overridden_after, confirmed_)));
  const bool knows_all_inputs = knows_overrides && confirmed_ >= inputs_unknown_through_;
  const bool mispredicted = timeline_.state_at(server.tick) != server.state;
  const bool records = mispredicted && recording_ != nullptr;

  replay::Correction record;
  if (records) record = ClientRecording::begin_correction(timeline_, confirmed_, server.tick);
  const std::optional<Tick> first_override = knows_overrides ? adopt_overrides(server) : std::nullopt;
  if (records) {
    record.told = server.state;
    record.complete = knows_all_inputs && timeline_.remembers(confirmed_);
    recording_->corrected(std::move(record), timeline_, server.commands, server.overridden_after.has_value());
  }
  if (mispredicted) ++stats_.corrections;
  if (mispredicted || first_override)
    correct(server, first_override.value_or(server.tick + 1), knows_all_inputs);

  if (!knows_overrides) mark_unknown(server.tick);
  confirmed_ = server.tick;
  inputs_lost_after_.reset();
  events_.settle(confirmed_);
  timeline_.forget_commands(confirmed_);
}

/// Puts the server's guessed inputs and its commands into the timeline. Returns the first tick that they
/// change.
std::optional<Tick> Predictor::adopt_overrides(const AuthoritativeState& server) {
  std::optional<Tick> first;
  if (!server.overridden_after) return first;
  for_each_input(server.changes, *server.overridden_after, server.tick, server.base_input,
                 [&](Tick tick, Input input) {
                   if (tick <= confirmed_ || timeline_.input_at(tick) == input) return;
                   timeline_.set_input(tick, input);
                   if (!first) first = tick;
                 });
  for (const Command& command : server.commands) {
    if (command.tick <= confirmed_ || command.tick > server.tick) continue;
    timeline_.schedule(command);
    first = std::min(first.value_or(command.tick), command.tick);
  }
  return first;
}

/// Steps 2 to 5 of the header's list. `first` is the first tick to resimulate.
void Predictor::correct(const AuthoritativeState& server, Tick first, bool knows_all_inputs) {
  const Tick present = timeline_.now();
  const Drawn before = drawn();
  // Where guessed ticks cannot be resimulated, nobody can tell which of their events happened. All are
  // cancelled.
  events_.begin_resimulation(
      knows_all_inputs || !inputs_lost_after_ ? first : std::min(first, *inputs_lost_after_ + 1));
  timeline_.rewind(first - 1);
  bool teleported = false;
  while (timeline_.now() < server.tick) {
    resimulate_through(timeline_.now() + 1);
    teleported = teleported || timeline_.pawn().teleported();
  }
  if (knows_all_inputs && timeline_.pawn().state != server.state) ++stats_.desyncs;

  timeline_.restore(server.tick, {&server.state, 1});
  finish_resimulation(present, before);
  if (teleported) smoothing_.clear();
}

void Predictor::resimulate_from(Tick first) {
  first = std::max(first, confirmed_ + 1);
  const Tick present = timeline_.now();
  if (first > present) return;
  if (!timeline_.remembers(first - 1)) return mark_unknown(present);

  const FullState before = timeline_.pawn().state;
  const Drawn drawn_before = drawn();
  replay::Correction record;
  if (recording_ != nullptr) record = ClientRecording::begin_correction(timeline_, first - 1, present);
  events_.begin_resimulation(first);
  timeline_.rewind(first - 1);
  finish_resimulation(present, drawn_before);
  if (timeline_.pawn().state == before) return;
  ++stats_.corrections;
  if (recording_ != nullptr) recording_->add(std::move(record), timeline_);
}

void Predictor::resimulate_through(Tick last) {
  while (timeline_.now() < last) {
    timeline_.resimulate();
    note_tick();
  }
}

void Predictor::finish_resimulation(Tick present, const Drawn& before) {
  resimulate_through(present);
  events_.end_resimulation();
  const Drawn after = drawn();
  const Position resize = leap_of_resize(timeline_.controller().world(), before.character, after.character);
  smoothing_.absorb(to_metres(before.character.position + resize), to_metres(after.character.position),
                    after.warps - before.warps);
}

void Predictor::note_tick() {
  leaps_.note(timeline_);
  for (const Event& event : timeline_.pawn().result.events) events_.add(event);
}

bool Predictor::rewind(Tick tick) {
  tick = std::max(tick, confirmed_);
  if (tick >= timeline_.now()) return true;
  events_.begin_resimulation(tick + 1);
  events_.end_resimulation();
  if (!timeline_.remembers(tick)) return false;
  // The server may yet apply inputs that were sent for the ticks now forgotten.
  mark_unknown(timeline_.now());
  timeline_.rewind(tick);
  return true;
}

void Predictor::write_inputs(Tick tick, InputPacket& packet) const {
  packet.newest = timeline_.now();
  packet.hash = static_cast<std::uint32_t>(timeline_.hash());
  packet.inputs.clear();
  for (tick = std::max(tick, confirmed_) + 1; tick <= timeline_.now(); ++tick)
    packet.inputs.push_back(timeline_.input_at(tick));
}

}  // namespace foothold
