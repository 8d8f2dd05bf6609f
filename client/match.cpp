#include "client/match.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

// After a longer freeze than this it is quicker to start again from the server's state.
constexpr int kMaxCatchUpSeconds = 30;

Acks with_snapshot(const std::optional<Acks>& acks, Tick tick) {
  const std::int64_t advance = acks ? tick - acks->newest : 64;
  return {tick, static_cast<std::uint16_t>(advance > 16 ? 0 : (acks->earlier * 2U + 1) << (advance - 1))};
}

}  // namespace

Match::Match(const World& world, const Welcome& welcome, const std::optional<PlayerView>& shown,
             std::vector<ClientEvent>& events, ClientStats& stats)
    : world_(world),
      welcome_(welcome),
      tick_rate_(world.settings().tick_rate),
      events_(events),
      stats_(stats),
      clocks_(tick_rate_, welcome.snapshot_rate),
      crowd_(world, welcome.slot, events, stats),
      self_(shown) {
  // Any start would do. This one lets a test make every counter wrap by setting the server's first tick.
  packet_.sequence = low_bits(welcome.tick);
}

bool Match::receive(Bytes message, Time now, bool with_others) {
  if (!decode(message, packet_.acks ? packet_.acks->newest : welcome_.tick, world_, snapshot_)) return false;
  const SnapshotHeader& header = snapshot_.header;
  // One that has been overtaken is not acknowledged, so the server goes on sending what it held.
  if (packet_.acks && header.tick <= packet_.acks->newest) return true;

  ++stats_.snapshots;
  packet_.acks = with_snapshot(packet_.acks, header.tick);
  own_final_ = header.own_final;
  clocks_.note_snapshot(header, now);
  if (with_others) crowd_.receive(snapshot_);
  if (header.own) note_own_state();
  return true;
}

void Match::note_own_state() {
  const SnapshotHeader& header = snapshot_.header;
  const OwnState before = std::exchange(counted_, header.own).value_or(*header.own);
  stats_.late_inputs += static_cast<std::uint16_t>(header.own->late_inputs - before.late_inputs);
  stats_.lost_inputs += static_cast<std::uint16_t>(header.own->lost_inputs - before.lost_inputs);

  verdict_ = Verdict{header.own_final, header.own->state, header.guessed_after};
  for (const Entry& entry : snapshot_.entries) {
    if (entry.slot != welcome_.slot || entry.kind != EntryKind::inputs || entry.base != header.guessed_after)
      continue;
    const std::span<const InputChange> changes = snapshot_.changes_of(entry);
    verdict_->guesses_listed = true;
    verdict_->changes.assign(changes.begin(), changes.end());
  }
}

void Match::abandon() {
  crowd_.dismiss();
  // Inputs sent after the last snapshot came never arrived.
  if (predictor_) predictor_->rewind(own_final_ + static_cast<std::int64_t>(clocks_.round_trip()));
}

Bytes Match::update(Time now, InputLatch& input) {
  const Time elapsed = now - std::exchange(last_update_, now).value_or(now);
  const bool jumped = clocks_.advance(now);
  const Tick present = whole_tick(clocks_.prediction());
  if (predictor_ &&
      (!predictor_->rewind(present) || present - predictor_->pose().tick > kMaxCatchUpSeconds * tick_rate_)) {
    predictor_.reset();
  }
  if (!predictor_ && verdict_ && clocks_.running() &&
      present - verdict_->tick <= kMaxCatchUpSeconds * tick_rate_) {
    predictor_.emplace(world_, welcome_.player, *verdict_, events_, stats_);
  }
  if (!predictor_) {
    // Empty packets, to learn the server's clock and state from the answers.
    return last_sent_ && now - *last_sent_ < duration_of(1, tick_rate_) ? Bytes{} : write_packet(now, 0);
  }

  const Tick first = predictor_->pose().tick + 1;
  predictor_->fade().decay(elapsed);
  predict(jumped, input);
  draw(elapsed);
  if (first > present) return {};
  return write_packet(now, jumped ? 0 : clocks_.prediction() - static_cast<double>(first.count));
}

void Match::predict(bool jumped, InputLatch& input) {
  const Tick present = whole_tick(clocks_.prediction());
  // After a freeze, the server has already guessed the inputs of ticks long past, so the same is predicted.
  for (int count = 1; present - predictor_->pose().tick > tick_rate_ / 10; ++count) {
    predictor_->predict(guessed_input(predictor_->last_input(), count, tick_rate_));
  }
  while (predictor_->pose().tick < present) predictor_->predict(input.take(predictor_->last_input()));
  if (verdict_) predictor_->reconcile(*std::exchange(verdict_, std::nullopt));
  if (jumped && self_) {
    predictor_->fade().clear();
    predictor_->fade().absorb(self_->position, to_metres(predictor_->pose().from));
  }
}

void Match::draw(Time elapsed) {
  const Pose& pose = predictor_->pose();
  const double share = std::clamp(clocks_.prediction() - static_cast<double>(pose.tick.count), 0.0, 1.0);
  self_ = {welcome_.player, blend(pose.from, pose.state.position, share) + predictor_->fade().offset(),
           pose.tick, pose.state, pose.ground};
  crowd_.show({clocks_.display(), world_time(), elapsed});
}

Bytes Match::write_packet(Time now, double wait) {
  ++packet_.sequence;
  crowd_.list_requests(packet_.requests);
  if (predictor_) {
    // An input any older than this would come after its grace, so on a long link it is not repeated.
    const int useful = std::min(welcome_.grace_ticks + tick_rate_ / 4, static_cast<int>(kMaxInputsPerPacket));
    predictor_->describe(std::max(own_final_, predictor_->pose().tick - useful), packet_);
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
