#include "client/prediction/local_player.hpp"

#include <algorithm>
#include <utility>

#include "client/drawing/interpolation.hpp"

namespace foothold {
namespace {

// After a longer freeze than this it is quicker to start again from the server's state.
constexpr int kMaxCatchUpSeconds = 30;

}  // namespace

void LocalPlayer::receive(const Snapshot& snapshot) {
  const SnapshotHeader& header = snapshot.header;
  final_tick_ = header.own_final;
  if (!header.own) return;
  const OwnState before = std::exchange(last_report_, header.own).value_or(*header.own);
  stats_.late_inputs += static_cast<std::uint16_t>(header.own->late_inputs - before.late_inputs);
  stats_.lost_inputs += static_cast<std::uint16_t>(header.own->lost_inputs - before.lost_inputs);

  const bool lost_inputs =
      header.own->lost_inputs != before.lost_inputs || (authoritative_ && authoritative_->lost_inputs);
  AuthoritativeState& server =
      authoritative_.emplace(AuthoritativeState{.tick = final_tick_,
                                                .state = {header.own->state, snapshot.game.own},
                                                .overridden_after = header.overridden_after,
                                                .base_input = header.overridden_from,
                                                .lost_inputs = lost_inputs});
  for (const Entry& entry : snapshot.entries) {
    if (entry.slot != seat_.slot || entry.kind != EntryKind::inputs || entry.base != header.overridden_after)
      continue;
    const std::span<const InputChange> changes = snapshot.changes_of(entry);
    const std::span<const Command> commands = snapshot.commands_of(entry);
    server.lists_overrides = true;
    server.changes.assign(changes.begin(), changes.end());
    server.commands.assign(commands.begin(), commands.end());
  }
}

void LocalPlayer::follow_clock(Tick present) {
  const int max_catch_up = kMaxCatchUpSeconds * environment_.tick_rate();
  if (predictor_ && (!predictor_->rewind(present) || present - predictor_->timeline().now() > max_catch_up)) {
    sent_through_ = predictor_->sent_through();
    predictor_.reset();
  }
  if (!predictor_ && authoritative_ && present - authoritative_->tick <= max_catch_up)
    predictor_.emplace(environment_, seat_.player, *authoritative_, sent_through_, events_, stats_,
                       recording_);
}

void LocalPlayer::abandon(std::int64_t round_trip_ticks) {
  // Inputs sent after the last snapshot came never arrived.
  if (predictor_) predictor_->rewind(final_tick_ + round_trip_ticks);
}

std::optional<Point> LocalPlayer::confirmed_position() const {
  if (predictor_ && predictor_->timeline().remembers(final_tick_))
    return to_metres(predictor_->timeline().character_at(final_tick_).position);
  return last_report_ ? std::optional(to_metres(last_report_->state.position)) : std::nullopt;
}

void LocalPlayer::predict(Tick present, std::optional<Tick> switched, bool jumped, Time elapsed) {
  auto& [input, view] = *seat_.character;
  const Timeline& timeline = predictor_->timeline();
  const Pawn& pawn = timeline.pawn();
  const int tick_rate = environment_.tick_rate();
  first_new_tick_ = timeline.now() + 1;
  predictor_->smoothing().decay(elapsed);
  if (switched) predictor_->resimulate_from(*switched);
  // After a freeze, the server has already guessed the inputs of ticks long past, so the same is predicted.
  for (int count = 1; present - timeline.now() > tick_rate / 10; ++count)
    predictor_->predict(guessed_input(pawn.input, count, tick_rate));
  while (timeline.now() < present) {
    predictor_->predict(input.take(pawn.input));
    pacer_.note_tick(timeline.now(), pawn.input, timeline.hash() + input.aim());
  }
  if (authoritative_) predictor_->reconcile(*std::exchange(authoritative_, std::nullopt));
  if (jumped && view) {
    predictor_->smoothing().clear();
    const CharacterState& character = pawn.state.character;
    const Point drawn =
        view->position + to_metres(leap_of_resize(environment_.world, view->state, character));
    const LeapHistory& leaps = predictor_->leaps();
    predictor_->smoothing().absorb(drawn, to_metres(character.position - travel_of(timeline)),
                                   leaps.warps_through(timeline.now()) - leaps.warps_through(view->tick));
  }
}

void LocalPlayer::draw(double clock, std::optional<double> late_clock) {
  std::optional<PlayerView>& view = seat_.character->view;
  Timeline& timeline = predictor_->timeline();
  const auto show = [&](Tick tick, const FullState& state, const GroundReport& ground, Position from,
                        double share) {
    const Point place = blend(from, state.character.position, std::clamp(share, 0.0, 1.0));
    view = {seat_.player, place, tick,       state.character,
            ground,       false, state.game, seat_.character->input.aim()};
  };
  const Tick late = whole_tick(late_clock.value_or(0));
  if (late_clock && timeline.remembers(late) && timeline.remembers(late + 1)) {
    const FullState state = timeline.state_at(late + 1);
    return show(late + 1, state, timeline.controller().report(state.character, late + 2),
                timeline.character_at(late).position + predictor_->leaps().leap_at(late + 1),
                *late_clock - static_cast<double>(late.count));
  }
  const Pawn& pawn = timeline.pawn();
  show(timeline.now(), pawn.state, pawn.result.ground, pawn.state.character.position - travel_of(timeline),
       clock - static_cast<double>(timeline.now().count));
  view->position = view->position + predictor_->smoothing().offset();
}

void LocalPlayer::write_inputs(int grace_ticks, InputPacket& packet) const {
  const int useful = useful_inputs(grace_ticks, environment_.tick_rate());
  predictor_->write_inputs(std::max(final_tick_, predictor_->timeline().now() - useful), packet);
}

}  // namespace foothold
