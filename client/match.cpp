#include "client/match.hpp"

#include <algorithm>
#include <utility>

#include "client/recording/client_recording.hpp"

namespace foothold {
namespace {

// After a longer freeze than this it is quicker to start again from the server's state.
constexpr int kMaxCatchUpSeconds = 30;

Acks with_snapshot(const std::optional<Acks>& acks, Tick tick) {
  const std::int64_t advance = acks ? tick - acks->newest : 64;
  return {tick, static_cast<std::uint16_t>(advance > 16 ? 0 : (acks->earlier * 2U + 1) << (advance - 1))};
}

}  // namespace

Match::Match(const Arena& arena, const Welcome& welcome, const std::optional<PlayerView>& shown,
             std::vector<ClientEvent>& events, ClientStats& stats, ClientRecording* recording)
    : arena_(arena),
      welcome_(welcome),
      tick_rate_(arena.tick_rate()),
      events_(events),
      stats_(stats),
      recording_(recording),
      clocks_(tick_rate_, welcome.snapshot_rate),
      crowd_(arena_, welcome.slot, events, stats),
      props_(tick_rate_),
      self_(shown) {
  // Any start would do. This one lets a test make every counter wrap by setting the server's first tick.
  packet_.sequence = low_bits(welcome.tick);
  packet_.epoch = welcome.epoch;
}

bool Match::receive(Bytes message, Time now, bool with_others) {
  if (!decode(message, packet_.acks ? packet_.acks->newest : welcome_.tick, arena_.world, snapshot_,
              welcome_.epoch))
    return false;
  const SnapshotHeader& header = snapshot_.header;
  if (header.epoch != welcome_.epoch) return true;
  // One that has been overtaken is not acknowledged, so the server goes on sending what it held.
  if (packet_.acks && header.tick <= packet_.acks->newest) return true;

  if (!note_switches()) return false;

  ++stats_.snapshots;
  packet_.acks = with_snapshot(packet_.acks, header.tick);
  own_final_ = header.own_final;
  clocks_.note_snapshot(header, now);
  if (with_others) {
    crowd_.receive(snapshot_);
    props_.receive(header.tick, snapshot_.news.props);
  }
  if (header.own) note_own_state();
  return true;
}

/// False if there are more than any room has.
bool Match::note_switches() {
  ShapeSwitches& switches = *arena_.switches;
  const Tick tick = snapshot_.header.tick;
  const bool is_new_second =
      !packet_.acks || packet_.acks->newest.count / tick_rate_ != tick.count / tick_rate_;
  if (is_new_second) switches.forget_before(tick - 2 * history_ticks(tick_rate_));
  for (const auto& [shape, from, on] : snapshot_.news.switches) {
    if (switches.size() > 4 * kMaxSwitches) return false;
    const bool differs = switches.is_on(shape, from) != on;
    const std::size_t known = switches.size();
    if (differs) switched_ = std::min(switched_.value_or(from), from);
    switches.set(shape, on, from);
    if (recording_ != nullptr && (differs || switches.size() > known)) recording_->told({shape, from, on});
  }
  return true;
}

void Match::note_own_state() {
  const SnapshotHeader& header = snapshot_.header;
  const OwnState before = std::exchange(counted_, header.own).value_or(*header.own);
  stats_.late_inputs += static_cast<std::uint16_t>(header.own->late_inputs - before.late_inputs);
  stats_.lost_inputs += static_cast<std::uint16_t>(header.own->lost_inputs - before.lost_inputs);

  const bool lost_inputs =
      header.own->lost_inputs != before.lost_inputs || (verdict_ && verdict_->lost_inputs);
  verdict_ = Verdict{header.own_final, header.own->state, snapshot_.news.own, header.guessed_after};
  verdict_->base_input = header.guessed_from;
  verdict_->lost_inputs = lost_inputs;
  for (const Entry& entry : snapshot_.entries) {
    if (entry.slot != welcome_.slot || entry.kind != EntryKind::inputs || entry.base != header.guessed_after)
      continue;
    const std::span<const InputChange> changes = snapshot_.changes_of(entry);
    verdict_->guesses_listed = true;
    verdict_->changes.assign(changes.begin(), changes.end());
    const std::span<const Command> commands = snapshot_.commands_of(entry);
    verdict_->commands.assign(commands.begin(), commands.end());
  }
}

void Match::abandon() {
  crowd_.dismiss();
  // Inputs sent after the last snapshot came never arrived.
  if (predictor_) predictor_->rewind(own_final_ + static_cast<std::int64_t>(clocks_.round_trip()));
}

std::optional<Point> Match::confirmed_position() const {
  const CharacterState* state = predictor_ ? predictor_->state_at(own_final_) : nullptr;
  if (state != nullptr) return to_metres(state->position);
  return counted_ ? std::optional(to_metres(counted_->state.position)) : std::nullopt;
}

Bytes Match::update(Time now, InputLatch& input, bool ahead) {
  ahead_ = ahead;
  const double last_shown = clocks_.display();
  const Time elapsed = now - std::exchange(last_update_, now).value_or(now);
  const bool jumped = clocks_.advance(now);
  const Tick present = whole_tick(clocks_.prediction());
  if (predictor_ &&
      (!predictor_->rewind(present) || present - predictor_->pose().tick > kMaxCatchUpSeconds * tick_rate_)) {
    predictor_.reset();
  }
  if (!predictor_ && verdict_ && clocks_.running() &&
      present - verdict_->tick <= kMaxCatchUpSeconds * tick_rate_) {
    predictor_.emplace(arena_, welcome_.player, *verdict_, sent_through_, events_, stats_, recording_);
  }
  if (!predictor_) {
    // Empty packets, to learn the server's clock and state from the answers.
    return last_sent_ && now - *last_sent_ < duration_of(1, tick_rate_) ? Bytes{} : write_packet(now, 0);
  }

  const Tick first = predictor_->pose().tick + 1;
  predictor_->fade().decay(elapsed);
  predict(jumped, input);
  draw(elapsed, input.aim());
  if (first > present) return {};
  if (welcome_.has_game) {
    // A press goes to the first tick of its frame.
    const double lag = (static_cast<double>(first.count) - last_shown) * kViewLagSteps;
    packet_.gaze = {input.aim(), static_cast<std::uint16_t>(std::lround(std::clamp(lag, 0.0, 65'535.0)))};
  }
  return write_packet(now, jumped ? 0 : clocks_.prediction() - static_cast<double>(first.count));
}

void Match::predict(bool jumped, InputLatch& input) {
  const Tick present = whole_tick(clocks_.prediction());
  if (switched_) predictor_->rethink(*std::exchange(switched_, std::nullopt));
  // After a freeze, the server has already guessed the inputs of ticks long past, so the same is predicted.
  for (int count = 1; present - predictor_->pose().tick > tick_rate_ / 10; ++count) {
    predictor_->predict(guessed_input(predictor_->last_input(), count, tick_rate_));
  }
  while (predictor_->pose().tick < present) {
    const Input taken = input.take(predictor_->last_input());
    predictor_->predict(welcome_.has_game ? taken : without_game(taken));
  }
  if (verdict_) predictor_->reconcile(*std::exchange(verdict_, std::nullopt));
  if (jumped && self_) {
    predictor_->fade().clear();
    predictor_->fade().absorb(self_->position, to_metres(predictor_->pose().from));
  }
}

void Match::draw(Time elapsed, std::uint16_t aim) {
  const std::optional<Pose> late = ahead_ ? std::nullopt : predictor_->pose_at(whole_tick(world_time()) + 1);
  const Pose& pose = late ? *late : predictor_->pose();
  const double clock = late ? world_time() + 1 : clocks_.prediction();
  const double share = std::clamp(clock - static_cast<double>(pose.tick.count), 0.0, 1.0);
  const Point place =
      blend(pose.from, pose.state.position, share) + (late ? Point{} : predictor_->fade().offset());
  self_ = {welcome_.player, place, pose.tick, pose.state, pose.ground, false, pose.game, aim};

  const FrameTime time{clocks_.display(), world_time(), elapsed};
  crowd_.show(time);
  props_.show(time);
}

Bytes Match::write_packet(Time now, double wait) {
  ++packet_.sequence;
  crowd_.list_requests(packet_.requests);
  if (predictor_) {
    // An input any older than this would come after its grace, so on a long link it is not repeated.
    const int useful = std::min(welcome_.grace_ticks + tick_rate_ / 4, static_cast<int>(kMaxInputsPerPacket));
    predictor_->describe(std::max(own_final_, predictor_->pose().tick - useful), packet_);
    sent_through_ = std::max(sent_through_, packet_.newest);
  } else {
    packet_.inputs.clear();
    packet_.requests.assign(1, welcome_.slot);
  }
  clocks_.note_sent(packet_.sequence, now, wait);
  last_sent_ = now;
  encode(packet_, message_);
  return message_;
}

}  // namespace foothold
